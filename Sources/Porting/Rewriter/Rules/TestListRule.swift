import SwiftSyntax

/// Frees the entries of SwiftPM's generated list of tests from isolation. XCTest casts them, and would stop at a
/// synchronous `@MainActor` test.
final class TestListRule: Rule {
    override func visitPost(_ node: PatternBindingSyntax) {
        guard node.identifier?.text.hasPrefix("__allTests__") == true,
            let list = node.initializer?.value.as(ArrayExprSyntax.self)
        else { return }
        for entry in list.elements {
            guard let test = entry.expression.as(TupleExprSyntax.self)?.elements.last?.expression,
                test.is(DeclReferenceExprSyntax.self)
            else { continue }
            file.replace(test, with: "_withoutIsolation(\(test.oneLine))")
        }
    }
}
