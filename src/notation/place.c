#include "notation/place.h"

#define SIDES (WORD_LEFT | WORD_MIDDLE | WORD_RIGHT)

enum { NO_JUG = -1, SEVERAL_JUGS = -2 };

/* "Fill a jug" and "fill a 5-litre jug" do not name jug A. "The now empty 3L jug" is the 3L jug. */
static void skip_article(Lexer *lexer) {
    if (*lexer->text.at == 'a' && lexer->kind & TOKEN_LETTER) {
        Lexer next = lexer_after(*lexer);
        if (next.kind & (WORD_PLACE | WORD_PIECE | WORD_UNKNOWN) ||
            LEXER_MATCH(&next, NULL, TOKEN_NUMBER, UNIT))
            lexer_advance(lexer);
    } else if (lexer_take_text(lexer, "the")) {
        lexer_skip(lexer, WORD_NOW | TOKEN_DASH | WORD_LEVEL);
    }
}

/* The longest of the caller's names that is here as a whole word. */
static bool take_given_name(Lexer *lexer, PlaceName *name) {
    const Span *names = lexer->transcript->names;
    const char *at = lexer->text.at;
    size_t left = (size_t)(lexer->end - at), longest = 0;
    for (size_t place = 0; place < PLACES_MAX && names[place].at; place++) {
        size_t length = span_length(names[place]);
        if (length > longest && length <= left &&
            spans_equal((Span){at, at + length}, names[place]) &&
            (length == left || !(is_letter(at[length]) || is_digit(at[length])))) {
            longest = length;
            *name = (PlaceName){.form = NAME_KNOWN, .value = place};
        }
    }
    if (longest == 0)
        return false;
    lexer->text.end = at + longest;
    lexer_advance(lexer);
    lexer_take(lexer, WORD_PLACE);
    return true;
}

static uint64_t extreme_capacity(const Transcript *transcript, bool largest) {
    const uint64_t *capacities = transcript->dialect->capacities(transcript->replay.puzzle);
    uint64_t extreme = capacities[0];
    for (int place = 1; place < transcript->replay.puzzle->places; place++)
        extreme = largest ? MAX(extreme, capacities[place]) : MIN(extreme, capacities[place]);
    return extreme;
}

static PlaceName take_core(Lexer *lexer, bool has_noun) {
    Kinds kind = lexer->kind;
    uint64_t value = lexer->value;
    lexer_advance(lexer);
    if (kind & TOKEN_LETTER)
        return (PlaceName){NAME_LETTER, value, 0};
    if (kind & TOKEN_NUMBER && lexer->dialect->capacities && LEXER_MATCH(lexer, NULL, UNIT))
        return (PlaceName){NAME_CAPACITY, value, 0};
    if (kind & TOKEN_NUMBER)
        return (PlaceName){has_noun ? NAME_NUMBERED : NAME_NUMBER, value, 0};
    if (kind & SIDES && lexer->dialect->pieces && lexer->kind != WORD_PIECE)
        return (PlaceName){NAME_SIDE, kind == WORD_LEFT ? 0 : kind == WORD_MIDDLE ? 1 : 2, 0};
    if (kind & (WORD_SMALL | WORD_LARGE) && lexer->dialect->capacities && lexer->kind == WORD_PLACE)
        return (PlaceName){NAME_SIZE, extreme_capacity(lexer->transcript, kind == WORD_LARGE), 0};
    return (PlaceName){0};
}

static bool take_name(Lexer *lexer, PlaceName *name) {
    bool has_names = lexer->transcript->names[0].at;
    if (has_names && take_given_name(lexer, name))
        return true;
    skip_article(lexer);
    bool has_noun = lexer_take(lexer, WORD_PLACE);
    if (has_noun)
        lexer_take_text(lexer, "#");
    if (has_names && take_given_name(lexer, name))
        return true;
    *name = take_core(lexer, has_noun);
    if (!has_noun && name->form != NAME_NUMBER)
        lexer_take(lexer, WORD_PLACE);
    uint64_t capacity = 0;
    if (lexer->kind == TOKEN_OPEN && lexer->dialect->capacities && lexer_after(*lexer).value > 0 &&
        LEXER_MATCH(lexer, &capacity, TOKEN_OPEN, TOKEN_NUMBER, UNIT, TOKEN_CLOSE))
        name->capacity = capacity;
    return name->form != NAME_NONE;
}

bool place_take(Lexer *lexer, PlaceName *name) {
    Kinds openers = lexer->transcript->names[0].at
                        ? ~(Kinds)TOKEN_END
                        : ATOMS | SIZES | SIDES | WORD_PLACE | WORD_FILLER;
    if (!(lexer->kind & openers))
        return false;
    Lexer ahead = *lexer;
    bool found = take_name(&ahead, name);
    if (found)
        *lexer = ahead;
    return found;
}

/* JSON and spreadsheets may spell 3 as 3.0. Here a number is not the size of a group. */
PlaceName place_alone(Span text, Transcript *transcript) {
    Integer integer = parse_integer(span_trim(text));
    Digits plain = digits(integer.magnitude);
    Lexer lexer =
        lexer_of(integer.form == INTEGER_EXACT && !integer.negative ? span_of(plain.text) : text,
                 transcript);
    PlaceName name;
    if (!place_take(&lexer, &name) || lexer.kind != TOKEN_END)
        return (PlaceName){0};
    if (name.form == NAME_NUMBER && !lexer.dialect->pieces && !lexer.dialect->capacities)
        name.form = NAME_NUMBERED;
    return name;
}

static int jug_of_capacity(const Transcript *transcript, uint64_t capacity) {
    const Puzzle *puzzle = transcript->replay.puzzle;
    int found = NO_JUG;
    for (int jug = 0; transcript->dialect->capacities && jug < puzzle->places; jug++)
        if (transcript->dialect->capacities(puzzle)[jug] == capacity)
            found = found == NO_JUG ? jug : SEVERAL_JUGS;
    return found;
}

/* A number that is one jug's place and another's capacity. A bare one is never guessed. "Jug 2" is
 * a place if the writer's other numbers are places, and FILL(2) unless they are capacities. */
static bool surely_means_place(Transcript *transcript, NameForm form) {
    transcript->needs_survey = true;
    bool fits =
        !transcript->numbers_capacities && (form == NAME_ARGUMENT || transcript->numbers_places);
    return form != NAME_NUMBER && (fits || !transcript->surveyed);
}

static Doubt resolve_number(Transcript *transcript, PlaceName name, uint64_t *index) {
    bool is_capacity = name.form & (NAME_CAPACITY | NAME_SIZE);
    *index = is_capacity ? UINT64_MAX : name.value - (uint64_t)transcript->fault.index_base;
    bool is_place = *index < (uint64_t)transcript->replay.puzzle->places;
    int jug = jug_of_capacity(transcript, name.value);
    /* Among stones, a bare number may be a group's size. */
    if (!transcript->dialect->pieces && !transcript->dialect->capacities &&
        name.form == NAME_NUMBER)
        return DOUBT_NO_MOVE;
    if (jug == NO_JUG) {
        transcript->numbers_places |= is_place;
        return !is_place && name.value == 0 && !is_capacity ? DOUBT_PLACE_ZERO : DOUBT_NONE;
    }
    if (is_place)
        return (uint64_t)jug == *index || surely_means_place(transcript, name.form)
                   ? DOUBT_NONE
                   : DOUBT_TWO_JUGS;
    transcript->numbers_capacities |= !is_capacity;
    *index = (uint64_t)jug;
    return jug == SEVERAL_JUGS ? DOUBT_TWO_JUGS : DOUBT_NONE;
}

/* The caller's names replace the letters. */
static uint64_t resolve_letter(const Transcript *transcript, uint64_t letter) {
    const Dialect *dialect = transcript->dialect;
    if (transcript->names[0].at)
        return UINT64_MAX;
    uint64_t alias = 0;
    while (dialect->aliases && alias < 3 && dialect->aliases[alias] != 'a' + (int)letter)
        alias++;
    return dialect->aliases && alias < 3 &&
                   (dialect->capacities || transcript->replay.puzzle->places == 3)
               ? alias
               : letter;
}

Doubt place_resolve(Transcript *transcript, PlaceName name, uint8_t *place) {
    const Puzzle *puzzle = transcript->replay.puzzle;
    uint64_t index = name.form == NAME_LETTER ? resolve_letter(transcript, name.value) : name.value;
    Doubt doubt =
        name.form & (NUMERIC | NAME_SIZE) ? resolve_number(transcript, name, &index) : DOUBT_NONE;
    if (name.form == NAME_NONE || (name.form == NAME_SIDE && puzzle->places != 3))
        doubt = DOUBT_NO_MOVE;
    *place = (uint8_t)index;
    if (doubt != DOUBT_NONE || name.form == NAME_KNOWN)
        return doubt;
    if (index >= (uint64_t)puzzle->places)
        return DOUBT_UNKNOWN_PLACE;
    /* Any other quantity may be how much to pour. */
    return name.capacity == 0 || name.capacity == transcript->dialect->capacities(puzzle)[index]
               ? DOUBT_NONE
               : DOUBT_REMARK;
}
