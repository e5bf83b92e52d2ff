/* The STM32F407 Discovery as the paper ran it: 24 MHz, no wait states, no caches. The serial port
 * is USART2, which sends on PA2 and receives on PA3. The names are those of ST's manual RM0090. */
#include <stdbool.h>

#include "boards/board.h"
#include "stm32/chip.h"

#define RCC_CR REGISTER(0x40023800)
#define RCC_PLLCFGR REGISTER(0x40023804)
#define RCC_CFGR REGISTER(0x40023808)
#define RCC_AHB1ENR REGISTER(0x40023830)
#define RCC_APB1ENR REGISTER(0x40023840)
#define FLASH_ACR REGISTER(0x40023C00)
#define GPIOA_MODER REGISTER(0x40020000)
#define GPIOA_PUPDR REGISTER(0x4002000C)
#define GPIOA_AFRL REGISTER(0x40020020)
#define USART2_SR REGISTER(0x40004400)
#define USART2_DR REGISTER(0x40004404)
#define USART2_BRR REGISTER(0x40004408)
#define USART2_CR1 REGISTER(0x4000440C)

enum {
    HSEON = 1 << 16,
    HSERDY = 1 << 17,
    PLLON = 1 << 24,
    PLLRDY = 1 << 25,

    /* The crystal's 8 MHz / 8 * 192 = 192 MHz, which is / 8 for the core and / 4 for USB. */
    PLL_FIELDS = 0x0F437FFF,
    PLL_24_MHZ = 8 | 192 << 6 | (8 / 2 - 1) << 16 | 1 << 22 | 4 << 24,
    SW_PLL = 2,
    SWS_PLL = 2 << 2,

    GPIOAEN = 1,
    USART2EN = 1 << 17,
    RXNE = 1 << 5,
    TXE = 1 << 7,
    UE_TE_RE = 1 << 13 | 1 << 3 | 1 << 2,
    BAUD = 115200
};

/* Gives up after about 0.1 s. A crystal takes 2 ms to start. */
static bool wait_for(const volatile uint32_t *status, uint32_t bit)
{
    for (int i = 0; i < 300000; i++)
        if (*status & bit)
            return true;
    return false;
}

/* The buses' prescalers stay at 1, as after reset. */
static bool start_pll(void)
{
    RCC_CR |= HSEON;
    if (!wait_for(&RCC_CR, HSERDY))
        return false;
    RCC_PLLCFGR = (RCC_PLLCFGR & ~(uint32_t)PLL_FIELDS) | PLL_24_MHZ;
    RCC_CR |= PLLON;
    if (!wait_for(&RCC_CR, PLLRDY))
        return false;
    RCC_CFGR |= SW_PLL;
    return wait_for(&RCC_CFGR, SWS_PLL);
}

const char *chip_start(void)
{
    FLASH_ACR = 0;
    const bool on_pll = start_pll();

    RCC_AHB1ENR |= GPIOAEN;
    RCC_APB1ENR |= USART2EN;
    (void)RCC_APB1ENR;              /* a peripheral's clock takes two cycles to arrive */
    GPIOA_AFRL |= 7 << 8 | 7 << 12; /* function 7 is USART2 */
    GPIOA_PUPDR |= 1 << 6;          /* PA3 is pulled up, in case its wire is loose */
    GPIOA_MODER |= 2 << 4 | 2 << 6; /* both have their alternate function */
    USART2_BRR = ((on_pll ? 24000000 : 16000000) + BAUD / 2) / BAUD;
    USART2_CR1 = UE_TE_RE;
    return on_pll ? "24 MHz from the crystal, no wait states, caches off"
                  : "16 MHz, as the crystal or the PLL did not start; no wait states, caches off";
}

char chip_getchar(void)
{
    while (!(USART2_SR & RXNE))
        continue;
    return (char)USART2_DR;
}

void board_putchar(char c)
{
    while (!(USART2_SR & TXE))
        continue;
    USART2_DR = (uint8_t)c;
}
