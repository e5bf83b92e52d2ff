/* What each request does. The private key lives here, and no command gives it out. */
#include "gls254.h"
#include "pins.h"
#include "signer.h"
#include "soc.h"

enum { KEY_SIZE = 32, DIGEST_SIZE = 32, SIGNATURE_SIZE = 48 };
enum { VERIFY_SIZE = KEY_SIZE + SIGNATURE_SIZE + DIGEST_SIZE };

static const char hash_name[] = "blake2s";

static gls254_private_key key;
static uint8_t flags;

static void append(reply *out, uint32_t value, unsigned len)
{
    for (; len > 0; len--, value >>= 8)
        out->payload[out->len++] = (uint8_t)value;
}

static status hello(const request *in, reply *out)
{
    for (size_t i = 0; i < NONCE_SIZE; i++)
        append(out, in->payload[i], 1);
    append(out, PROTOCOL_VERSION, 1);
    append(out, flags, 1);
    append(out, RECEIVE_QUEUE, 2);
    append(out, CLOCK_HZ, 4);
    for (const char *name = gls254_backend_name(); *name != '\0'; name++)
        append(out, (uint8_t)*name, 1);
    return STATUS_OK;
}

static status public_key(const request *in, reply *out)
{
    (void)in;
    gls254_public_key pk;
    gls254_private_key_public(&pk, &key);
    gls254_public_key_encode(out->payload, &pk);
    out->len = KEY_SIZE;
    return STATUS_OK;
}

/* A bad key leaves the old one in place. */
static status load(const request *in, reply *out)
{
    const uint8_t wanted = in->payload[KEY_SIZE];
    if ((wanted & ~FLAG_BUTTON) != 0)
        return STATUS_BAD_ARGUMENT;

    gls254_private_key decoded;
    const uint32_t start = soc_cycles();
    const int error = gls254_private_key_decode(&decoded, in->payload);
    out->cycles = soc_cycles() - start;
    if (error != GLS254_OK)
        return STATUS_BAD_KEY;

    key = decoded;
    flags = wanted | FLAG_KEY;
    gls254_wipe(&decoded, sizeof decoded);
    return public_key(in, out);
}

static status sign(const request *in, reply *out)
{
    const uint8_t *digest = in->payload, *seed = digest + DIGEST_SIZE;
    const uint32_t start = soc_cycles();
    const int error = gls254_sign_prehashed_seeded(out->payload, &key, seed, in->len - DIGEST_SIZE,
                                                   hash_name, digest, DIGEST_SIZE);
    out->cycles = soc_cycles() - start;
    if (error != GLS254_OK)
        forget(AFTER_FAULT, in->number); /* the key was good when it came */
    out->len = SIGNATURE_SIZE;
    return STATUS_OK;
}

static status verify(const request *in, reply *out)
{
    const uint8_t *signature = in->payload + KEY_SIZE, *digest = signature + SIGNATURE_SIZE;
    gls254_public_key pk;
    if (gls254_public_key_decode(&pk, in->payload) != GLS254_OK)
        return STATUS_BAD_KEY;
    const uint32_t start = soc_cycles();
    const int error = gls254_verify_prehashed(signature, &pk, hash_name, digest, DIGEST_SIZE);
    out->cycles = soc_cycles() - start;
    return error == GLS254_OK ? STATUS_OK : STATUS_REJECTED;
}

static status ecdh(const request *in, reply *out)
{
    const uint32_t start = soc_cycles();
    const int error = gls254_ecdh(out->payload, &key, in->payload);
    out->cycles = soc_cycles() - start;
    if (error != GLS254_OK)
        return STATUS_BAD_KEY;
    out->len = KEY_SIZE;
    return STATUS_OK;
}

static status erase(const request *in, reply *out)
{
    (void)out;
    forget(AFTER_ERASE, in->number);
}

static status benchmark(const request *in, reply *out)
{
    (void)out;
    return benchmark_passes(in) ? STATUS_OK : STATUS_REJECTED;
}

static const struct {
    status (*run)(const request *in, reply *out);
    uint8_t shortest, longest; /* payload */
    uint8_t heeds;             /* FLAG_KEY if it needs one, and FLAG_BUTTON if it waits for that */
} commands[COMMANDS] = {
    [COMMAND_HELLO] = {hello, NONCE_SIZE, NONCE_SIZE, 0},
    [COMMAND_LOAD] = {load, KEY_SIZE + 1, KEY_SIZE + 1, 0},
    [COMMAND_PUBLIC_KEY] = {public_key, 0, 0, FLAG_KEY},
    [COMMAND_SIGN] = {sign, DIGEST_SIZE, DIGEST_SIZE + MAX_SEED, FLAG_KEY | FLAG_BUTTON},
    [COMMAND_VERIFY] = {verify, VERIFY_SIZE, VERIFY_SIZE, 0},
    [COMMAND_ECDH] = {ecdh, KEY_SIZE, KEY_SIZE, FLAG_KEY | FLAG_BUTTON},
    [COMMAND_ERASE] = {erase, 0, 0, 0},
    [COMMAND_BENCHMARK] = {benchmark, 0, MAX_PAYLOAD, 0},
};

/* Only a press that starts after the request counts. Any byte ends the wait, so a request whose
 * host has died cannot hold up the next one, or be approved in its place. */
static bool button_is_pressed(void)
{
    show(LED_READY | LED_PRESS);
    bool was_up = false, pressed = false;
    while (!pressed && !byte_waits()) {
        const bool down = button_is_down();
        pressed = was_up && down;
        was_up |= !down;
    }
    show(LED_READY | LED_BUSY);
    return pressed;
}

status run_command(const request *in, reply *out, bool faulty)
{
    if (faulty) {
        flags = FLAG_FAULT;
        if (in->command != COMMAND_HELLO)
            return STATUS_FAULT;
    }
    if (in->command >= COMMANDS)
        return STATUS_UNKNOWN_COMMAND;
    if (in->len < commands[in->command].shortest || in->len > commands[in->command].longest)
        return STATUS_BAD_ARGUMENT;

    const unsigned heeds = commands[in->command].heeds;
    if ((heeds & FLAG_KEY) != 0 && (flags & FLAG_KEY) == 0)
        return STATUS_NO_KEY;
    if ((heeds & flags & FLAG_BUTTON) != 0 && !button_is_pressed())
        return STATUS_CANCELLED;
    return commands[in->command].run(in, out);
}
