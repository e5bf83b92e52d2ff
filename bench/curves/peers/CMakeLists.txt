# Libraries, through their public calls.
add_curve(gls254 gls254.c)
target_link_libraries(curve_gls254_methods PRIVATE gls254)
