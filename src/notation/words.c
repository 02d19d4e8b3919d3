#include "notation/words.h"

#include <pthread.h>

static const struct {
    TokenKind kind;
    const char *words;
} vocabulary[] = {
    {WORD_MOVE, "move moved"},
    {WORD_POUR, "pour transfer"},
    {WORD_FILL, "fill refill"},
    {WORD_EMPTY, "empty drop dump drain discard"},
    {WORD_DOING, "moving pouring poured pours transferring filling fills emptying empties "
                 "dumping draining discarding put place shift take tip toss throw spill "
                 "add swap return do decant drink flush remove"},
    {WORD_FROM, "from source src"},
    {WORD_TO, "to into onto destination dest dst"},
    {WORD_OUT, "out away"},
    {WORD_IN, "in on"},
    {WORD_DISK, "disk disc ring"},
    {WORD_PLACE, "peg rod tower post pole stack needle jug bucket bottle container pitcher"
                 " jar pot group pile heap"},
    {WORD_LEFT, "left leftmost"},
    {WORD_MIDDLE, "middle center centre"},
    {WORD_RIGHT, "right rightmost"},
    {WORD_UNIT, "litre litres liter liters gallon gallons gal ml quart quarts pint pints "
                "cup cups oz ounce ounces unit units"},
    {WORD_OUTSIDE, "tap faucet sink ground lake river well pump fountain"},
    {WORD_FILLER, "the water of contents remaining rest top topmost stones completely fully"
                  " entirely up"},
    {WORD_IT, "it"},
    {WORD_STEP, "step"},
    {WORD_ANSWER, "answer solution moves steps action output sequence final"},
    {WORD_STATE, "state"},
    {WORD_THEN, "then next first finally lastly afterwards"},
    {WORD_NOW, "now"},
    {WORD_AND, "and"},
    {WORD_OR, "or"},
    {WORD_UNTIL, "until till"},
    {WORD_HAS, "is are has have holds hold contains contain leaving leaves giving gives "
               "becomes remains remain"},
    {WORD_HARMLESS, "full we you this that which so there exactly result results resulting "
                    "current position goal target done solved reached achieved complete "
                    "success with its still disks pegs jugs smallest largest capacity brim "
                    "total"},
    {WORD_REPEAT, "repeat repeated repeating repeatedly twice thrice times again each every"
                  " both same likewise similarly also too etc continue back versa double "
                  "triple two three four five rounds more another other plus"},
    {WORD_DOUBT, "not no never don't cannot can't instead undo skip ignore wait oops wrong"
                 " mistake actually if unless half halfway third quarter partly partially "
                 "only some before after reverse reversed optional optionally maybe "
                 "perhaps illegal invalid cancel"},
};

enum { SLOTS = 1024 };

static struct Slot {
    uint64_t hash;
    TokenKind kind;
    Span word;
} slots[SLOTS];

/* FNV-1a of the word in lower case. */
static uint64_t hash_of(Span word) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (; word.at < word.end; word.at++)
        hash = (hash ^ ((uint8_t)*word.at | 0x20U)) * 0x100000001B3U;
    return hash;
}

/* The word's slot, or the free one where it would go. */
static struct Slot *slot_of(Span word) {
    uint64_t hash = hash_of(word);
    for (size_t index = hash % SLOTS;; index = (index + 1) % SLOTS) {
        struct Slot *slot = &slots[index];
        if (!slot->word.at || (slot->hash == hash && span_length(slot->word) == span_length(word)))
            return slot;
    }
}

static void fill_slots(void) {
    for (size_t i = 0; i < COUNT_OF(vocabulary); i++) {
        for (const char *at = vocabulary[i].words; *at != '\0';) {
            Span word = {at, at + strcspn(at, " ")};
            *slot_of(word) = (struct Slot){hash_of(word), vocabulary[i].kind, word};
            at = word.end + (*word.end == ' ');
        }
    }
}

TokenKind word_kind(Span word) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill_slots);
    const struct Slot *slot = slot_of(word);
    return slot->word.at ? slot->kind : WORD_UNKNOWN;
}
