// simdjson has only a C++ interface.
#include "json_tape.h"

#include <simdjson.h>

const char *json_tape_parse(const void *bytes, size_t count, json_tape *tape) {
    auto *document = new simdjson::dom::document();
    simdjson::dom::parser parser;
    auto error = parser.parse_into_document(*document, static_cast<const uint8_t *>(bytes), count).error();
    *tape = {document, document->tape.get(), document->string_buf.get()};
    return error ? simdjson::error_message(error) : nullptr;
}

void json_tape_free(json_tape tape) { delete static_cast<simdjson::dom::document *>(tape.owner); }
