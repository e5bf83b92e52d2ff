/* The board that the benchmark program sees here: what it prints goes out in frames. */
#include "bench.h"
#include "boards/board.h"
#include "pins.h"
#include "signer.h"
#include "soc.h"

static reply text;
static uint8_t request_number;

uint32_t board_clock(void)
{
    return soc_cycles();
}

const char *board_clock_unit(void)
{
    return "cycles";
}

/* Any byte from the host ends the run, so that a host that has died holds up no other. */
void board_putchar(char c)
{
    text.payload[text.len++] = (uint8_t)c;
    if (c == '\n' || text.len == sizeof text.payload) {
        frame_send(request_number, STATUS_MORE, &text);
        text.len = 0;
        if (byte_waits())
            abandon(AFTER_CANCEL, request_number);
    }
}

bool benchmark_passes(const request *in)
{
    static char line[MAX_PAYLOAD + 1];
    for (size_t i = 0; i < in->len; i++)
        line[i] = (char)in->payload[i];
    line[in->len] = '\0';
    request_number = in->number;
    return bench_command(line, stack_room());
}
