#include "frame.h"

#include "pins.h"

/* A frame's bits go seven to a byte, so any byte with its top bit set ends one. */
enum { DIGIT_BITS = 7, DIGIT_MASK = 0x7F, DELIMITER = 0xFF, HEADER_SIZE = 2 };

#define CRC_START 0xFFFFFFFFU
#define CRC_RESIDUE 0xDEBB20E3U /* after a body and its own checksum */

/* zlib's CRC-32, by Barrett reduction: a table would be indexed by the bytes of a key. The
 * constants are x^64 divided by the polynomial, and the polynomial, both reflected and cut to 32
 * bits. */
static inline uint32_t crc_add(uint32_t crc, uint8_t byte)
{
    uint32_t quotient, product;
    __asm__(".option push\n.option arch, +zbc\n"
            "clmul %0, %2, %3\nclmulh %1, %0, %4\n"
            ".option pop"
            : "=&r"(quotient), "=r"(product)
            : "r"((crc ^ byte) << 24), "r"(0xF7011641U), "r"(0xDB710641U));
    return crc >> 8 ^ quotient ^ product;
}

static uint8_t next_byte(unsigned leds)
{
    if (!byte_waits()) {
        show(leds);
        while (!byte_waits())
            continue;
        show(leds | LED_BUSY);
    }
    return take_byte();
}

status frame_receive(request *in, unsigned leds)
{
    uint32_t digit;
    do
        digit = next_byte(leds);
    while (digit > DIGIT_MASK);

    const size_t room = HEADER_SIZE + sizeof in->payload;
    uint32_t crc = CRC_START, bits = 0;
    size_t count = 0, len = 0;
    for (; digit <= DIGIT_MASK; digit = next_byte(leds)) {
        bits |= digit << count;
        count += DIGIT_BITS;
        if (count < 8)
            continue;
        const uint8_t byte = (uint8_t)bits;
        bits >>= 8;
        count -= 8;
        crc = crc_add(crc, byte);
        if (len == 0)
            in->number = byte;
        else if (len == 1)
            in->command = byte;
        else if (len < room)
            in->payload[len - HEADER_SIZE] = byte;
        len += len <= room;
    }

    if (len > room)
        return STATUS_OVERSIZED;
    if (len < HEADER_SIZE + CHECKSUM_SIZE || crc != CRC_RESIDUE)
        return STATUS_DAMAGED;
    in->len = len - HEADER_SIZE - CHECKSUM_SIZE;
    return STATUS_OK;
}

typedef struct {
    uint32_t crc, bits, count;
} sender;

static inline void send_digit(sender *line)
{
    send_byte(line->bits & DIGIT_MASK);
    line->bits >>= DIGIT_BITS;
    line->count -= DIGIT_BITS;
}

/* The low `len` bytes of the value. */
static inline void put(sender *line, uint32_t value, unsigned len)
{
    for (; len > 0; len--, value >>= 8) {
        line->crc = crc_add(line->crc, (uint8_t)value);
        line->bits |= (value & 0xFF) << line->count;
        line->count += 8;
        while (line->count >= DIGIT_BITS)
            send_digit(line);
    }
}

void frame_send(uint8_t number, status outcome, const reply *out)
{
    sender line = {CRC_START, 0, 0};
    send_byte(DELIMITER);
    put(&line, number | (uint32_t)outcome << 8, HEADER_SIZE);
    put(&line, out->cycles, sizeof out->cycles);
    for (size_t i = 0, len = out->len; i < len; i++)
        put(&line, out->payload[i], 1);
    put(&line, ~line.crc, CHECKSUM_SIZE);
    if (line.count > 0)
        send_digit(&line);
    send_byte(DELIMITER);
}
