#include "notation/words.h"

#include <pthread.h>

/* What every puzzle shares. A later entry for a word replaces an earlier one. */
static const Words vocabulary[] = {
    {TOKEN_ARROW,
     "→ ⇒ ↦ ⇢ ⇨ ⇾ ⟶ ⟹ ⟼ ➔ ⭢ ⮕ ▶ ► &rarr; \\rightarrow \\longrightarrow "
     "\\mapsto "
     "\\to"},
    {TOKEN_BACK_ARROW, "<- <="},
    {TOKEN_OPEN, "( [ { ⟨"},
    {TOKEN_CLOSE, ") ] } ⟩"},
    {TOKEN_COMMA, ","},
    {TOKEN_SEMICOLON, "; \\\\"},
    {TOKEN_STOP, ". ! 。"},
    {TOKEN_COLON, ":"},
    {TOKEN_EQUALS, "="},
    {TOKEN_DASH, "- ‐ ‑ ‒ – — ― −"},
    {TOKEN_BAR, "|"},
    {TOKEN_ELLIPSIS, "... … ⋮ ⋯ \\ldots \\cdots \\dots"},
    {TOKEN_COMMENT, "# //"},
    {TOKEN_NONE,
     "* _ ` \" ' $ ‘ ’ ‚ ‛ “ ” „ ‟ ✅ ✓ ✔ \uFE0F \\quad \\left \\right \\( \\) \\, \\; \\"},
    {WORD_MOVE, "move moved 이동 옮"},
    {WORD_POUR, "pour transfer"},
    {WORD_FILL, "fill refill"},
    {WORD_EMPTY, "drop dump discard"},
    {WORD_EMPTY | WORD_OUTSIDE, "drain"},
    {WORD_EMPTY | WORD_LEVEL, "empty"},
    {WORD_DOING | WORD_LEVEL, "filled emptied"},
    {WORD_HARMLESS | WORD_LEVEL, "full"},
    {WORD_DOING, "moving pouring poured pours transferring filling fills emptying empties "
                 "dumping draining discarding put place shift take tip toss throw spill "
                 "add swap return do decant drink flush remove"},
    {WORD_FROM, "from source src"},
    {WORD_TO, "to into onto destination dest dst"},
    {WORD_AFTER_SOURCE, "에서 의"},
    {WORD_AFTER_SINK, "로 으로 에"},
    {TOKEN_NONE, "번 번째 을 를 니다 습 합 한 하 다 요 세 기 깁 긴 겨"},
    {WORD_OUT, "out away"},
    {WORD_IN, "in on"},
    {WORD_PLACE, "stack group pile heap container"},
    {WORD_LEFT, "left leftmost"},
    {WORD_MIDDLE, "middle center centre medium"},
    {WORD_RIGHT, "right rightmost"},
    {WORD_SMALL, "small smaller smallest little"},
    {WORD_LARGE, "large larger largest big bigger biggest"},
    {WORD_FILLER,
     "the water of contents remaining rest last top topmost completely fully entirely up 맨 위"},
    {WORD_IT, "it"},
    {WORD_STEP, "step"},
    {WORD_ANSWER, "answer solution moves steps action output sequence final"},
    {WORD_STATE, "state"},
    {WORD_THEN, "then next first finally lastly afterwards"},
    {WORD_NOW, "now already just simply carefully"},
    {WORD_AND, "and"},
    {WORD_OR, "or"},
    {WORD_UNTIL, "until till"},
    {WORD_HAS, "is are be has have had holds hold contains contain leaving leaves giving gives "
               "becomes remains remain still"},
    {WORD_HARMLESS, "we you this that which so there exactly result results resulting "
                    "current position goal target done solved reached achieved complete "
                    "success with its capacity brim total"},
    {WORD_REPEAT, "repeat repeated repeating repeatedly twice thrice times again each every"
                  " both same likewise similarly also too etc continue back versa double "
                  "triple two three four five rounds more another other plus"},
    {WORD_DOUBT, "not no never don't cannot can't instead skip ignore wrong"
                 " actually if unless half halfway third quarter partly partially "
                 "only some before after reverse reversed optional optionally maybe "
                 "perhaps illegal invalid ? ×"},
    {WORD_RETRACT, "undo scratch oops wait mistake cancel"},
    {0},
};

/* The word's slot, or the free one where it would go. The hash is FNV-1a. */
static struct Slot *slot_of(struct Slot *slots, Span word) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (const char *at = word.at; at < word.end; at++)
        hash = (hash ^ (uint8_t)to_lower(*at)) * 0x100000001B3U;
    size_t index = hash % LEXICON_SLOTS;
    while (slots[index].kind != 0 && !spans_equal(slots[index].word, word))
        index = (index + 1) % LEXICON_SLOTS;
    return &slots[index];
}

static void add_words(struct Slot *slots, const Words *list) {
    for (; list->words; list++) {
        for (Span rest = span_of(list->words); rest.at < rest.end;) {
            Span word = span_take_until(&rest, ' ');
            *slot_of(slots, word) = (struct Slot){word, list->kind};
        }
    }
}

static struct Slot *fill_slots(Lexicon *lexicon) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    if (!lexicon->slots) {
        add_words(lexicon->storage, vocabulary);
        add_words(lexicon->storage, lexicon->words);
        lexicon->slots = lexicon->storage;
    }
    pthread_mutex_unlock(&lock);
    return lexicon->storage;
}

Kinds word_kind(Lexicon *lexicon, Span word) {
    struct Slot *slots = lexicon->slots;
    const struct Slot *slot = slot_of(slots ? slots : fill_slots(lexicon), word);
    return slot->kind != 0 ? slot->kind : WORD_UNKNOWN;
}
