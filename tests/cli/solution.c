/* Solutions to the statements for the judge to try: `solution PUZZLE [FAULT]`. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))

static const char *fault = "";
static long input[4];

static bool has_fault(const char *name) {
    return strcmp(fault, name) == 0;
}

static void hanoi(long disks, int from, int to) {
    if (disks == 0)
        return;
    hanoi(disks - 1, from, 6 - from - to);
    printf(has_fault("spacing") ? " %d\t%d \r\n\n" : "%d %d\n", from, to);
    hanoi(disks - 1, 6 - from - to, to);
}

static void pour_everywhere(bool seen[201][201], const long *water) {
    if (seen[water[0]][water[1]])
        return;
    seen[water[0]][water[1]] = true;
    for (int choice = 0; choice < 6; choice++) {
        int from = choice / 2, to = (from + 1 + choice % 2) % 3;
        long after[3] = {water[0], water[1], water[2]},
             poured = MIN(water[from], input[to] - water[to]);
        after[from] -= poured;
        after[to] += poured;
        pour_everywhere(seen, after);
    }
}

static void jugs(void) {
    static bool seen[201][201];
    pour_everywhere(seen, (long[]){0, 0, input[2]});
    for (long middle = 200; middle >= 0; middle--)
        if (seen[0][middle] && !(has_fault("no-zero") && middle == input[2]))
            printf("%ld ", input[2] - middle);
}

/* The right table has an entry per position on the rim. The usual mistake has one per pair. */
static long slot(long x, long y) {
    long a = input[0], b = input[1];
    if (has_fault("table"))
        return x * (b + 1) + y;
    return x == 0 ? y : x == a ? b + 1 + y : y == 0 ? 2 * (b + 1) + x : 3 * (b + 1) + x;
}

static long jugs2(void) {
    static long queue[400010][3];
    long a = input[0], b = input[1], answer = -1;
    char *seen = calloc((size_t)((has_fault("table") ? a + 1 : 4) * (b + 1)), 1);
    if (!seen)
        abort();
    seen[0] = 1;
    for (long head = 0, tail = 1; head < tail && answer < 0; head++) {
        long x = queue[head][0], y = queue[head][1], right = MIN(x, b - y), left = MIN(y, a - x);
        long next[6][2] = {
            {a, y}, {x, b}, {0, y}, {x, 0}, {x - right, y + right}, {x + left, y - left}};
        if (x == input[2] && y == input[3])
            answer = queue[head][2];
        for (int i = 0; i < 6; i++) {
            if (seen[slot(next[i][0], next[i][1])])
                continue;
            seen[slot(next[i][0], next[i][1])] = 1;
            memcpy(queue[tail], next[i], sizeof next[i]);
            queue[tail++][2] = queue[head][2] + 1;
        }
    }
    free(seen);
    return answer == 0 && has_fault("no-zero") ? -1 : answer;
}

static bool stones(long a, long b, long c) {
    static bool seen[1501][1501];
    static long stack[1501 * 1501][3];
    long count = 1;
    memcpy(stack[0], (long[]){a, b, c}, sizeof stack[0]);
    while (count > 0) {
        long groups[3];
        memcpy(groups, stack[--count], sizeof groups);
        if (groups[0] == groups[1] && groups[1] == groups[2])
            return true;
        for (int choice = 0; choice < 6; choice++) {
            int from = choice / 2, to = (from + 1 + choice % 2) % 3;
            long *after = memcpy(stack[count], groups, sizeof groups);
            after[from] -= groups[to];
            after[to] *= 2;
            if (after[from] <= 0 || seen[after[0]][after[1]])
                continue;
            seen[after[0]][after[1]] = true;
            count++;
        }
    }
    return false;
}

static bool search(long a, long b, long c) {
    static bool seen[1501][1501];
    volatile long groups[64] = {a, b,
                                c}; /* a frame as large as an unoptimised one with containers */
    if (seen[a][b])
        return false;
    seen[a][b] = true;
    bool found = a == b && b == c;
    for (int choice = 0; choice < 6; choice++) {
        int from = choice / 2, to = (from + 1 + choice % 2) % 3;
        if (groups[from] > groups[to])
            found |= search(groups[from] - groups[to], 2 * groups[to], groups[3 - from - to]);
    }
    return found;
}

int main(int count, char **arguments) {
    char line[100], *at = fgets(line, sizeof line, stdin);
    if (count < 2 || !at)
        return 1;
    if (count > 2)
        fault = arguments[2];
    for (int i = 0; i < 4; i++)
        input[i] = strtol(at, &at, 10);
    if (strcmp(arguments[1], "jugs") == 0)
        jugs();
    if (strcmp(arguments[1], "jugs2") == 0)
        printf("%ld\n", jugs2());
    if (strcmp(arguments[1], "stones") == 0)
        printf("%d\n", has_fault("divisible") ? (input[0] + input[1] + input[2]) % 3 == 0
                                              : stones(input[0], input[1], input[2]));
    if (strcmp(arguments[1], "recursive") == 0)
        printf("%d\n", search(input[0], input[1], input[2]));
    if (strcmp(arguments[1], "hanoi") == 0) {
        printf("%ld\n", (1L << input[0]) - 1);
        hanoi(input[0], 1, has_fault("peg") ? 2 : 3);
    }
    return 0;
}
