/* Exact integers of up to 128 bits: arithmetic, reading and writing. */
#pragma once

#include "base/text.h"

__extension__ typedef unsigned __int128 u128;

#define U128_MAX (~(u128)0)
/* Each argument is evaluated once, the first one first. The counter lets calls nest. */
#define MIN(a, b) PICK(a, <, b, __COUNTER__)
#define MAX(a, b) PICK(a, >, b, __COUNTER__)
#define PICK(a, op, b, n) PICK_NUMBERED(a, op, b, n)
#define PICK_NUMBERED(a, op, b, n)                                                                 \
    __extension__({                                                                                \
        __typeof__((a) + (b)) first##n = (a), second##n = (b);                                     \
        first##n op second##n ? first##n : second##n;                                              \
    })

enum { DIGITS_MAX = 39 };

static inline u128 add_saturating(u128 a, u128 b) {
    return a > U128_MAX - b ? U128_MAX : a + b;
}

uint64_t gcd(uint64_t a, uint64_t b);

/* The x below `modulus` with value * x = 1 (mod modulus). The two are coprime and below 2^63. */
uint64_t inverse_modulo(uint64_t value, uint64_t modulus);

static inline int bit_width(uint64_t value) {
    return value == 0 ? 0 : 64 - __builtin_clzll(value);
}

/* Both write plain digits without a terminator and return the end. */
char *put_digits(char *out, uint64_t value);
char *put_u128(char *out, u128 value);

/* The same, without a call for one digit. */
static inline char *put_u64(char *out, uint64_t value) {
    *out = (char)('0' + value);
    return value < 10 ? out + 1 : put_digits(out, value);
}

typedef struct Digits {
    char text[DIGITS_MAX + 1];
} Digits;

/* For messages: printf("%s", digits(n).text). */
Digits digits(u128 value);

typedef enum IntegerForm {
    INTEGER_EXACT,
    INTEGER_HUGE,
    INTEGER_FRACTION,
    INTEGER_NONE
} IntegerForm;

typedef struct Integer {
    IntegerForm form;
    bool negative;
    u128 magnitude;
} Integer;

/* Reads 3, -3, 3.0 or 1e6 without rounding. */
Integer parse_integer(Span text);
