#include "api/call.h"

const Operation *const operations[OPERATION_COUNT] = {&solve_operation, &verify_operation,
                                                      &generate_operation, &explore_operation};

const FieldSpec *call_puzzle_fields(const Call *call) {
    return call->operation->takes_size ? call->api->size_fields : call->api->fields;
}

const FieldSpec *call_find_field(const Call *call, Span name) {
    Excerpt plain = excerpt(name);
    for (char *dash; (dash = strchr(plain.text, '-')) != NULL;)
        *dash = '_';
    name = span_of(plain.text);
    const FieldSpec *spec = field_spec_find(call_puzzle_fields(call), name);
    if (!spec)
        spec = field_spec_find(call->operation->fields, name);
    return spec && spec->kind != FIELD_OBJECT ? spec : NULL;
}

const Parameter *call_find_parameter(const Call *call, const char *name) {
    for (size_t i = 0; i < call->parameter_count; i++)
        if (span_equals(call->parameters[i].name, name))
            return &call->parameters[i];
    return NULL;
}

bool call_parameters_give_puzzle(const Call *call) {
    unsigned missing = 0;
    for (const FieldSpec *spec = call_puzzle_fields(call); spec->name; spec++)
        missing |= spec->traits & GIVES_ANY;
    for (size_t i = 0; i < call->parameter_count; i++) {
        const FieldSpec *spec =
            call_find_field(call, parameter_field_name(call->parameters[i].name));
        missing &= spec ? ~spec->traits : ~0U;
    }
    return missing == 0;
}
