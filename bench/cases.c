#include "cases.h"

#include "cases.inc"
