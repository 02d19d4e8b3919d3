#include "judge/cases.h"

#include <stdlib.h>

typedef struct Statement {
    const PuzzleApi *api;
    uint64_t largest;
    const Case *edges;                       /* the sample first; ends in zeros */
    bool (*allows)(const uint64_t *numbers); /* of numbers up to `largest` */
    void (*sharpen)(Random *random, uint64_t size,
                    uint64_t *numbers); /* makes a random input less likely to be trivial */
} Statement;

static bool allows_three(const uint64_t *numbers) {
    return numbers[0] > 0 && numbers[1] > 0 && numbers[2] > 0;
}
static bool allows_disks(const uint64_t *numbers) {
    return numbers[0] > 0;
}

static bool allows_two_jugs(const uint64_t *numbers) {
    return numbers[0] > 0 && numbers[0] < numbers[1] && numbers[2] <= numbers[0] &&
           numbers[3] <= numbers[1];
}

static void leave_jug_full_or_empty(Random *random, uint64_t size, uint64_t *numbers) {
    (void)size;
    int jug = random_index(random, 2);
    numbers[2 + jug] = random_index(random, 2) ? numbers[jug] : 0;
}

/* A total of three times a power of two times the gcd is what can be solved. */
static void make_solvable_total(Random *random, uint64_t size, uint64_t *numbers) {
    uint64_t share = UINT64_C(1) << random_index(random, bit_width(size)),
             factor = random_between(random, 1, size / share);
    numbers[0] = factor * random_between(random, 1, share);
    numbers[1] = factor * random_between(random, 1, share);
    numbers[2] = 3 * share * factor - numbers[0] - numbers[1];
}

static const Case jugs_edges[] = {
    {{8, 9, 10}},    {{1, 1, 1}},     {{200, 200, 200}}, {{1, 2, 10}},  {{199, 198, 200}},
    {{10, 9, 8}},    {{1, 1, 200}},   {{200, 1, 1}},     {{1, 200, 1}}, {{1, 200, 200}},
    {{200, 1, 200}}, {{200, 200, 1}}, {{101, 103, 200}}, {{0}},
};
static const Case jugs2_edges[] = {
    {{3, 7, 3, 2}},
    {{1, 2, 0, 0}},
    {{99999, 100000, 0, 50000}},
    {{3, 5, 2, 4}},
    {{2, 5, 0, 1}},
    {{3, 5, 3, 5}},
    {{2, 4, 0, 1}},
    {{1, 100000, 1, 50000}},
    {{99999, 100000, 0, 0}},
    {{99999, 100000, 99999, 100000}},
    {{99999, 100000, 1, 1}},
    {{50000, 100000, 0, 1}},
    {{99998, 100000, 49999, 0}},
    {{0}},
};
static const Case stones_edges[] = {
    {{10, 15, 35}},  {{1, 1, 1}},   {{500, 500, 500}}, {{1, 1, 2}},   {{499, 500, 498}},
    {{1, 1, 4}},     {{1, 1, 7}},   {{2, 23, 23}},     {{1, 1, 382}}, {{1, 267, 500}},
    {{1, 500, 500}}, {{1, 1, 499}}, {{475, 225, 500}}, {{0}},
};
static const Case hanoi_edges[] = {{{3}}, {{1}}, {{20}}, {{2}}, {{0}}};

static const Statement statements[] = {
    {&jugs_api, 200, jugs_edges, allows_three, NULL},
    {&jugs2_api, 100000, jugs2_edges, allows_two_jugs, leave_jug_full_or_empty},
    {&stones_api, 500, stones_edges, allows_three, make_solvable_total},
    {&hanoi_api, 20, hanoi_edges, allows_disks, NULL},
};

typedef struct Maker {
    const Statement *statement;
    size_t width;
    KeySet set; /* of Case */
} Maker;

static uint64_t size_of(const Case *input) {
    uint64_t size = 0;
    for (size_t i = 0; i < CASE_NUMBERS_MAX; i++)
        size = MAX(size, input->numbers[i]);
    return size;
}

static bool has_room(const Maker *maker, size_t most) {
    return maker->set.count < most && maker->set.work->error.code == ERROR_NONE;
}

static void offer(Maker *maker, Case input) {
    if (size_of(&input) <= maker->statement->largest && maker->statement->allows(input.numbers))
        keyset_add(&maker->set, input.numbers, 1);
}

/* Counts through all inputs with numbers up to 1, then up to 2, and so on. */
static void add_tiny(Maker *maker, size_t most) {
    for (uint64_t size = 1; size <= maker->statement->largest && has_room(maker, most); size++) {
        Case input = {{0}};
        for (size_t digit = 0; digit < maker->width && has_room(maker, most);) {
            offer(maker, input);
            for (digit = 0; digit < maker->width && ++input.numbers[digit] > size; digit++)
                input.numbers[digit] = 0;
        }
    }
}

/* Sizes are spread over the powers of two, so that a fault shows at about the least size it can. */
static void add_seeded(Maker *maker, size_t most, Random random) {
    uint64_t largest = maker->statement->largest;
    for (size_t attempts = 100 * most; attempts > 0 && has_room(maker, most); attempts--) {
        uint64_t power = UINT64_C(16) << random_index(&random, bit_width(largest) - 2),
                 size = MIN(largest, power);
        Case input = {{0}};
        for (size_t i = 0; i < maker->width; i++)
            input.numbers[i] = random_between(&random, 0, size);
        if (maker->statement->sharpen && random_index(&random, 3) > 0)
            maker->statement->sharpen(&random, size, input.numbers);
        offer(maker, input);
    }
}

static int compare_cases(const void *first, const void *second) {
    const Case *a = first, *b = second;
    if (size_of(a) != size_of(b))
        return size_of(a) < size_of(b) ? -1 : 1;
    size_t i = 0;
    while (i < CASE_NUMBERS_MAX - 1 && a->numbers[i] == b->numbers[i])
        i++;
    return (a->numbers[i] > b->numbers[i]) - (a->numbers[i] < b->numbers[i]);
}

bool cases_make(const PuzzleApi *api, size_t most, uint64_t seed, Buffer *cases) {
    Maker maker = {
        statements, strlen(api->letters), {.work = cases->work, .words = CASE_NUMBERS_MAX}};
    while (maker.statement->api != api)
        maker.statement++;
    for (const Case *edge = maker.statement->edges; size_of(edge) > 0 && has_room(&maker, most);
         edge++)
        offer(&maker, *edge);
    add_tiny(&maker, (maker.set.count + most) / 2);
    add_seeded(&maker, most, (Random){seed});
    buffer_append(cases, maker.set.keys, maker.set.count * sizeof(Case));
    bool made = cases->work->error.code == ERROR_NONE;
    if (made)
        qsort(cases->data + sizeof(Case), maker.set.count - 1, sizeof(Case), compare_cases);
    keyset_free(&maker.set);
    return made;
}
