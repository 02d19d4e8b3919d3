/* A wrong solution to Baekjoon 12886, for the guide to checking your own program. */
#include <stdio.h>

int main(void) {
    int a = 0, b = 0, c = 0;
    if (scanf("%d %d %d", &a, &b, &c) != 3)
        return 1;
    printf("%d\n", (a + b + c) % 3 == 0);
    return 0;
}
