/* Whole calls under every way of running short: of memory, of budget, and of room to write. */
#include "api/call.h"
#include "check.h"

static long allocations_until_failure = -1;

static bool should_fail(void) {
    return allocations_until_failure >= 0 && allocations_until_failure-- == 0;
}

/* The linker sends the library's allocations here. */
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_malloc(size_t size) __asm__("__real_malloc");
__attribute__((used)) void *failing_realloc(void *block, size_t size) __asm__("__wrap_realloc");
__attribute__((used)) void *failing_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
__attribute__((used)) void *failing_malloc(size_t size) __asm__("__wrap_malloc");

void *failing_realloc(void *block, size_t size) {
    return should_fail() ? NULL : real_realloc(block, size);
}
void *failing_calloc(size_t count, size_t size) {
    return should_fail() ? NULL : real_calloc(count, size);
}
void *failing_malloc(size_t size) {
    return should_fail() ? NULL : real_malloc(size);
}

static const struct Sample {
    const char *puzzle;
    const Operation *operation;
    const char *body;
} samples[] = {
    {"jugs", &solve_operation, "8 9 10"},
    {"jugs", &solve_operation, "5003 5011 9001"},
    {"jugs", &solve_operation, "7000000000000 9000000000000 12000000000001"},
    {"jugs", &solve_operation, "{\"id\":\"x\",\"capacities\":[7,11,13,25]}"},
    {"jugs", &solve_operation, "{\"capacities\":[13,13,4],\"tap\":true,\"target\":10}"},
    {"jugs", &solve_operation, "{\"capacities\":[8,5,3],\"start\":[8,0,0],\"target\":[4,null,0]}"},
    {"jugs2", &solve_operation, "{\"id\":1,\"a\":999,\"b\":1000,\"c\":0,\"d\":500}"},
    {"jugs2", &solve_operation, "{\"a\":2,\"b\":4,\"c\":0,\"d\":1,\"forbidden\":[[2,2]]}"},
    {"stones", &solve_operation, "{\"groups\":[4,383,1149]}"},
    {"hanoi", &solve_operation, "12"},
    {"hanoi", &solve_operation,
     "{\"n\":100,\"offset\":\"633825300114114700748351602688\",\"limit\":900}"},
    {"hanoi", &solve_operation, "{\"start\":[[5,1],[4],[3],[2]],\"to\":2}"},
    {"hanoi", &verify_operation,
     "{\"n\":2,\"moves\":\"<answer>1. A->B:\\n - A->B\\n2. B->C</answer>\"}"},
    {"hanoi", &verify_operation,
     "{\"n\":3,\"pegs\":4,\"moves\":[[1,2],{\"from\":2,\"to\":3,\"state\":[[3,2],[],[1],[]]},\"A "
     "B\"]}"},
    {"jugs2", &verify_operation,
     "{\"capacities\":[3,5],\"target\":4,\"moves\":[\"fill "
     "B\",{\"action\":\"fill\",\"jug\":\"A\",\"state\":[3,5]}]}"},
    {"stones", &verify_operation, "{\"groups\":[10,15,35],\"moves\":\"C->A\\nC B\"}"},
    {"hanoi", &verify_operation, "{\"n\":2,\"moves\":\"Ａ－＞Ｂ\"}"},
    {"hanoi", &verify_operation, "{\"n\":2,\"moves\":[[\"１\",\"Ａ\",\"Ｂ\"],\"Ａ－＞Ｃ\"]}"},
    {"jugs2", &verify_operation,
     "{\"a\":3,\"b\":5,\"target\":4,\"moves\":[{\"move\":\"fill A\",\"state\":[\"３\",\"０\"]}]}"},
    {"jugs2", &solve_operation, "{\"a\":3,\"b\":5,\"target\":1,\"forbidden\":[[0,5]],\"meta\":[]}"},
    {"hanoi", &solve_operation, "{\"n\":5,\"links\":\"line\"}"},
    {"hanoi", &verify_operation,
     "{\"n\":1,\"names\":[\"x\",\"y\",\"z\"],\"moves\":\"x y\",\"echo\":true}"},
    {"jugs", &solve_operation,
     "{\"a\":96,\"b\":98,\"c\":200,\"target\":63,\"minimize\":\"water\",\"closest\":\"below\","
     "\"prompt\":true}"},
    {"hanoi", &verify_operation,
     "{\"n\":4,\"costs\":[[0,1,9],[1,0,1],[9,1,0]],\"moves\":\"A C, A B\"}"},
    {"hanoi", &verify_operation,
     "{\"n\":1,\"moves\":[{\"role\":\"assistant\",\"content\":[{\"type\":\"text\",\"text\":\"A "
     "C\"}]}]}"},
    {"hanoi", &explore_operation, "{\"n\":5}"},
    {"stones", &explore_operation, "10 15 35"},
    {"hanoi", &generate_operation,
     "{\"seed\":1,\"spread\":\"even\",\"max_moves\":4,\"prompt\":true}"},
    {"jugs", &generate_operation, "{\"seed\":1,\"count\":3,\"goal\":\"amount\"}"},
    {"jugs", &generate_operation, "{\"seed\":1,\"jugs\":4,\"solvable\":false}"},
    {"jugs2", &generate_operation, "{\"seed\":1,\"count\":30}"},
    {"stones", &generate_operation, "{\"seed\":1,\"count\":3}"},
    {"hanoi", &generate_operation, "{\"seed\":1,\"count\":3,\"max_moves\":4}"},
    {"hanoi", &generate_operation, "{\"seed\":1,\"pegs\":4}"},
};

/* A hash of the reply when read `capacity` bytes at a time, or 0 after an error. */
static uint64_t run(const struct Sample *sample, Work *work, size_t capacity) {
    static char block[1 << 16];
    Call call = {.api = puzzle_api_find(span_of(sample->puzzle)),
                 .operation = sample->operation,
                 .body = span_of(sample->body),
                 .max_reply_moves = U128_MAX};
    Reply reply;
    uint64_t hash = api_call(&call, work, &reply);
    assert_true((hash == 0) == (work->error.code != ERROR_NONE));
    for (size_t size; hash != 0 && (size = reply_read(&reply, block, capacity)) > 0;)
        for (size_t i = 0; i < size; i++)
            hash = mix_bits(hash + (uint8_t)block[i]);
    reply_free(&reply);
    assert_int_equal(work->memory_used, 0);
    return hash;
}

static uint64_t right_reply(const struct Sample *sample) {
    Work work = default_work();
    uint64_t hash = run(sample, &work, 1 << 16);
    assert_int_not_equal(hash, 0);
    return hash;
}

TEST(each_allocation_may_fail) {
    for (const struct Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        uint64_t right = right_reply(sample), hash = 0;
        long turn = 0;
        for (; hash == 0; turn++) {
            Work work = default_work();
            allocations_until_failure = turn;
            hash = run(sample, &work, 4096);
            assert_int_equal(work.error.code,
                             allocations_until_failure < 0 ? ERROR_BUSY : ERROR_NONE);
            allocations_until_failure = -1;
        }
        assert_true(turn > 1);
        assert_int_equal(hash, right);
    }
}

static uint64_t checkpoints_until_stop;

static bool stop_in_turn(Work *work) {
    return checkpoints_until_stop-- > 0 || (fail)(&work->error, ERROR_TIMED_OUT, "Stopped.");
}

/* Starting with some steps spent moves the first checkpoint to another call of work_spend. */
static void check_stop(const struct Sample *sample, uint64_t right, uint64_t spent, uint64_t turn) {
    Work work = default_work();
    work.checkpoint = stop_in_turn;
    work.steps = spent;
    checkpoints_until_stop = turn;
    uint64_t hash = run(sample, &work, 4096);
    if (hash != right)
        assert_string_equal(work.error.detail, "Stopped.");
    assert_true(hash == right || (work.error.code == ERROR_TIMED_OUT && !work.error.pointer[0]));
}

TEST(each_checkpoint_may_stop_the_work) {
    for (const struct Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        Work work = default_work();
        uint64_t right = run(sample, &work, 4096);
        for (uint64_t turn = 0; turn < work.checkpoints; turn++)
            check_stop(sample, right, 0, turn);
        uint64_t steps = work.checkpoints > 0 ? STEPS_PER_CHECKPOINT : work.steps;
        for (uint64_t early = 0; early <= steps; early += 1 + early / 200)
            check_stop(sample, right, STEPS_PER_CHECKPOINT - early, 0);
    }
}

TEST(a_full_pool_gives_busy_and_never_another_answer) {
    for (const struct Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        uint64_t right = right_reply(sample), hash = 0;
        for (size_t limit = 100; hash == 0; limit += limit / 10) {
            Pool pool = {.limit = limit};
            Work work = default_work();
            work.pool = &pool;
            hash = run(sample, &work, 4096);
            assert_true(hash == right || work.error.code == ERROR_BUSY);
            assert_int_equal(pool.used, 0);
        }
    }
}

TEST(a_small_budget_gives_too_expensive) {
    for (const struct Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        for (Work work = {.memory_limit = 100}; run(sample, &work, 4096) == 0;
             work = (Work){.memory_limit = work.memory_limit * 11 / 10})
            assert_int_equal(work.error.code, ERROR_TOO_EXPENSIVE);
    }
}

TEST(a_reply_is_the_same_in_pieces_of_any_size) {
    const size_t capacities[] = {1, 7, PIECE_BYTES - 1, PIECE_BYTES, PIECE_BYTES + 1, 10000};
    for (const struct Sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        Work work = default_work();
        for (size_t i = 0; i < COUNT_OF(capacities); i++)
            assert_int_equal(run(sample, &work, capacities[i]), right_reply(sample));
    }
}

RUN_TESTS(ONE(each_allocation_may_fail), ONE(each_checkpoint_may_stop_the_work),
          ONE(a_full_pool_gives_busy_and_never_another_answer),
          ONE(a_small_budget_gives_too_expensive), ONE(a_reply_is_the_same_in_pieces_of_any_size))
