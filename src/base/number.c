#include "base/number.h"

uint64_t gcd(uint64_t a, uint64_t b) {
    while (b != 0) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

uint64_t inverse_modulo(uint64_t value, uint64_t modulus) {
    int64_t factor = 1, next_factor = 0;
    for (uint64_t a = value, b = modulus; b != 0;) {
        uint64_t rest = a % b;
        int64_t following = factor - (int64_t)(a / b) * next_factor;
        factor = next_factor;
        next_factor = following;
        a = b;
        b = rest;
    }
    return (uint64_t)(factor < 0 ? factor + (int64_t)modulus : factor);
}

static int digit_count(uint64_t value) {
    int count = 1;
    for (; value >= 10000; value /= 10000)
        count += 4;
    return count + (value >= 10) + (value >= 100) + (value >= 1000);
}

#define TEN_PAIRS(t) t "0" t "1" t "2" t "3" t "4" t "5" t "6" t "7" t "8" t "9"

/* Two digits at a time: long replies spend most of their time here. */
static char *put_padded(char *out, uint64_t value, int count) {
    static const char pairs[] = TEN_PAIRS("0") TEN_PAIRS("1") TEN_PAIRS("2") TEN_PAIRS("3")
        TEN_PAIRS("4") TEN_PAIRS("5") TEN_PAIRS("6") TEN_PAIRS("7") TEN_PAIRS("8") TEN_PAIRS("9");
    int left = count;
    for (; left >= 2; left -= 2, value /= 100)
        memcpy(out + left - 2, pairs + value % 100 * 2, 2);
    if (left == 1)
        *out = (char)('0' + value);
    return out + count;
}

char *put_digits(char *out, uint64_t value) {
    return put_padded(out, value, digit_count(value));
}

char *put_u128(char *out, u128 value) {
    const uint64_t ten_to_19 = 10000000000000000000U;
    if (value <= UINT64_MAX)
        return put_u64(out, (uint64_t)value);
    return put_padded(put_u128(out, value / ten_to_19), (uint64_t)(value % ten_to_19), 19);
}

Digits digits(u128 value) {
    Digits result;
    *put_u128(result.text, value) = '\0';
    return result;
}

static Span take_digits(Span *text) {
    Span run = {text->at, text->at};
    while (run.end < text->end && is_digit(*run.end))
        run.end++;
    text->at = run.end;
    return run;
}

static bool take_minus(Span *text) {
    bool has_sign = text->at < text->end && (*text->at == '-' || *text->at == '+');
    return has_sign && *text->at++ == '-';
}

/* Saturates far beyond the length of any body, so that the exponent still decides the form. */
static bool take_exponent(Span *text, int64_t *exponent) {
    if (text->at == text->end || (*text->at | 0x20) != 'e')
        return true;
    text->at++;
    bool negative = take_minus(text);
    Span run = take_digits(text);
    for (const char *at = run.at; at < run.end; at++)
        *exponent = MIN(*exponent * 10 + (*at - '0'), INT64_C(1) << 48);
    if (negative)
        *exponent = -*exponent;
    return run.at < run.end;
}

static void push_digit(Integer *integer, int digit) {
    if (integer->form == INTEGER_EXACT &&
        (__builtin_mul_overflow(integer->magnitude, 10, &integer->magnitude) ||
         __builtin_add_overflow(integer->magnitude, digit, &integer->magnitude)))
        integer->form = INTEGER_HUGE;
}

/* `whole` counts the digits still to come before the decimal point. */
static void push_digits(Integer *integer, Span run, int64_t *whole) {
    for (; run.at < run.end; run.at++, --*whole) {
        if (*whole > 0)
            push_digit(integer, *run.at - '0');
        else if (*run.at != '0')
            integer->form = INTEGER_FRACTION;
    }
}

static Integer parse_any_spelling(Span text) {
    Integer integer = {.negative = take_minus(&text)};
    Span before = take_digits(&text);
    Span after = {text.at, text.at};
    if (text.at < text.end && *text.at == '.') {
        text.at++;
        after = take_digits(&text);
    }
    int64_t exponent = 0;
    if (before.at == before.end || !take_exponent(&text, &exponent) || text.at != text.end)
        return (Integer){.form = INTEGER_NONE};
    int64_t whole = (int64_t)span_length(before) + exponent;
    push_digits(&integer, before, &whole);
    push_digits(&integer, after, &whole);
    for (; whole > 0 && integer.magnitude != 0 && integer.form == INTEGER_EXACT; whole--)
        push_digit(&integer, 0);
    if (integer.form == INTEGER_EXACT && integer.magnitude == 0)
        integer.negative = false;
    return integer;
}

/* Nearly every number is a few plain digits, which cannot overflow. */
Integer parse_integer(Span text) {
    enum { SAFE_DIGITS = 19 };
    uint64_t value = 0;
    const char *at = text.at;
    for (; at < text.end && at - text.at < SAFE_DIGITS && is_digit(*at); at++)
        value = value * 10 + (uint64_t)(*at - '0');
    return at > text.at && at == text.end ? (Integer){.magnitude = value}
                                          : parse_any_spelling(text);
}
