import CRealHeaders
import Testing

/// What a C expression comes to under the installed headers. It must be listed in `values.cpp`.
func headerValue(_ expression: String, sourceLocation: SourceLocation = #_sourceLocation) -> Int {
    var value: Int = 0
    let isListed: Bool = acetate_header_value(expression, &value)
    #expect(
        isListed, "values.cpp does not list \(expression), or a header that `make test` installs is missing",
        sourceLocation: sourceLocation)
    return value
}

func expect(_ ours: some BinaryInteger, is expression: String, sourceLocation: SourceLocation = #_sourceLocation) {
    let theirs: Int = headerValue(expression, sourceLocation: sourceLocation)
    #expect(Int(ours) == theirs, "\(expression)", sourceLocation: sourceLocation)
}
