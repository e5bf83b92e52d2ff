/* The serial line, the LEDs and the button, as rtl/soc.sv maps them. */
#ifndef PINS_H
#define PINS_H

#include <stdbool.h>
#include <stdint.h>

#define REGISTERS ((volatile uint8_t *)0x10000000)

enum { CLOCK_HZ = 25000000, RECEIVE_QUEUE = 4096 };
enum { LED_READY = 1, LED_BUSY = 2, LED_FAULT = 4, LED_PRESS = 8 };

static inline void send_byte(uint8_t byte)
{
    REGISTERS[0] = byte;
}

static inline bool byte_waits(void)
{
    return (REGISTERS[5] & 1) != 0;
}

static inline uint8_t take_byte(void)
{
    return REGISTERS[0];
}

static inline void show(unsigned leds)
{
    REGISTERS[4] = (uint8_t)leds;
}

static inline bool button_is_down(void)
{
    return (REGISTERS[6] & 0x40) != 0;
}

#endif
