import SwiftSyntax

/// Makes up for what Linux's XCTest lacks.
final class XCTestRule: Rule {
    /// Only an override can keep a failure from counting, as `XCTExpectFailure` must.
    override func visitPost(_ node: ClassDeclSyntax) {
        guard index.expectsFailures, node.inheritedNames.first == "XCTestCase",
            index.overriders["invokeTest()"]?.contains(node.qualifiedName) != true
        else { return }
        let access: String = node.modifiers.has("open", "public") ? "public" : ""
        file.insert(
            " \(access) nonisolated override func invokeTest() { _expectingFailures { super.invokeTest() } };"
                + " \(access) nonisolated override func recordFailure(withDescription text: String, inFile file: String,"
                + " atLine line: Int, expected: Bool) { if !_absorbs(text) { super.recordFailure(withDescription: text,"
                + " inFile: file, atLine: line, expected: expected) } };", after: node.memberBlock.leftBrace)
    }

    /// XCTest's own asynchronous steps do nothing, and on Linux a test of the main actor may not be sent to them.
    override func visitPost(_ node: AwaitExprSyntax) {
        guard ["super.setUp()", "super.tearDown()"].contains(node.expression.oneLine),
            node.ancestors.lazy.compactMap({ $0.as(ClassDeclSyntax.self) }).first?.inheritedNames.first == "XCTestCase"
        else { return }
        file.replace(node.expression, with: "{ () async throws in }()")
    }

    /// Frees the entries of SwiftPM's generated list of tests from isolation. XCTest casts them, and would stop at a
    /// synchronous `@MainActor` test.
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
