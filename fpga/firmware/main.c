/* The signer: it tests itself, and then answers one request after another. */
#include "gls254.h"
#include "pins.h"
#include "signer.h"

int main(void)
{
    show(LED_BUSY);
    forget(AFTER_RESET, 0);
}

void serve(unsigned reason, uint8_t number)
{
    static const status answers[] = {
        [AFTER_ERASE] = STATUS_OK, [AFTER_FAULT] = STATUS_FAULT, [AFTER_CANCEL] = STATUS_CANCELLED};
    static request in;
    static reply out;
    const bool faulty = reason == AFTER_FAULT;
    const unsigned leds = faulty ? LED_FAULT : LED_READY;

    /* The choice of a benchmark that was cut short would outlast even a reset. */
    if (!faulty && gls254_backend_select(gls254_backend_list(0)) != GLS254_OK)
        forget(AFTER_FAULT, number);

    if (reason != AFTER_RESET)
        frame_send(number, answers[reason], &out);
    else if (!self_test_passes())
        forget(AFTER_FAULT, 0);

    for (;;) {
        show(leds | LED_BUSY);
        status outcome = frame_receive(&in, leds);
        if (outcome == STATUS_OK)
            outcome = run_command(&in, &out, faulty);
        else
            in.number = 0;
        frame_send(in.number, outcome, &out);
        gls254_wipe(&in, sizeof in);
        gls254_wipe(&out, sizeof out);
    }
}
