import SwiftSyntax

/// Decides `#if` conditions as the iOS simulator would. Nil stands for one that only the compiler can decide.
enum Condition {
    static func value(of expression: ExprSyntax) -> Bool? {
        if let literal = expression.as(BooleanLiteralExprSyntax.self) { return literal.literal.text == "true" }
        if let inner = expression.as(TupleExprSyntax.self)?.elements.first { return value(of: inner.expression) }
        if let negation = expression.as(PrefixOperatorExprSyntax.self) { return value(of: negation.expression).map(!) }
        if let call = expression.as(FunctionCallExprSyntax.self) {
            return platformValue(of: call) ?? importValue(of: call)
        }
        guard let infix = expression.as(InfixOperatorExprSyntax.self) else { return nil }
        let sides: [Bool?] = [value(of: infix.leftOperand), value(of: infix.rightOperand)]
        let deciding: Bool = infix.operator.trimmedDescription == "||"
        return sides.contains(deciding) ? deciding : sides.contains(nil) ? nil : !deciding
    }

    /// For the tests that the compiler would answer for Linux.
    static func platformValue(of call: FunctionCallExprSyntax) -> Bool? {
        let argument: String = call.arguments.trimmedDescription
        return
            switch call.calledExpression.trimmedDescription
        {
        case "os": argument == "iOS"
        case "targetEnvironment": argument == "simulator"
        default: nil
        }
    }

    private static func importValue(of call: FunctionCallExprSyntax) -> Bool? {
        guard call.calledExpression.trimmedDescription == "canImport" else { return nil }
        let module: String = call.arguments.first?.expression.trimmedDescription ?? ""
        if Framework.drawing.contains(module) { return true }
        return Framework.absent[module] != nil || Framework.neverFound.contains(module) ? false : nil
    }

    /// Whether the clause is the one that is compiled, given that its `#if` is reached.
    static func isChosen(_ clause: IfConfigClauseSyntax) -> Bool? {
        let terms: [Bool?] =
            clause.earlier.map { value(of: $0).map(!) } + [clause.condition.map(value(of:)) ?? .some(true)]
        return terms.contains(false) ? false : terms.contains(nil) ? nil : true
    }

    /// What must hold for the node to be compiled, in words that the compiler decides as iOS would. Nil if it always is.
    static func guarding(_ node: some SyntaxProtocol) -> String? {
        let undecided: [IfConfigClauseSyntax] = node.ancestors.compactMap { $0.as(IfConfigClauseSyntax.self) }
            .filter { isChosen($0) == nil }
        let terms: [String] = undecided.flatMap { clause in
            clause.earlier.map { "!(\(text(of: $0)))" } + (clause.condition.map { ["(\(text(of: $0)))"] } ?? [])
        }
        return terms.isEmpty ? nil : terms.joined(separator: " && ")
    }

    private static func text(of expression: ExprSyntax) -> String {
        if let known = value(of: expression) { return "\(known)" }
        if let inner = expression.as(TupleExprSyntax.self)?.elements.first { return "(\(text(of: inner.expression)))" }
        if let negation = expression.as(PrefixOperatorExprSyntax.self) { return "!\(text(of: negation.expression))" }
        guard let infix = expression.as(InfixOperatorExprSyntax.self) else { return expression.oneLine }
        return "\(text(of: infix.leftOperand)) \(infix.operator.oneLine) \(text(of: infix.rightOperand))"
    }
}

extension IfConfigClauseSyntax {
    fileprivate var earlier: [ExprSyntax] {
        parent?.as(IfConfigClauseListSyntax.self)?.prefix { $0.id != id }.compactMap(\.condition) ?? []
    }
}

/// Visits only the code that iOS may compile.
class ActiveCodeVisitor: SyntaxVisitor {
    /// Declarations and statements that have been left out.
    let omitted: Set<SyntaxIdentifier>

    init(omitting omitted: Set<SyntaxIdentifier> = []) {
        self.omitted = omitted
        super.init(viewMode: .sourceAccurate)
    }

    override func visit(_ node: IfConfigClauseSyntax) -> SyntaxVisitorContinueKind {
        Condition.isChosen(node) == false ? .skipChildren : .visitChildren
    }

    override func visit(_ node: CodeBlockItemSyntax) -> SyntaxVisitorContinueKind {
        omitted.contains(node.id) ? .skipChildren : .visitChildren
    }

    override func visit(_ node: MemberBlockItemSyntax) -> SyntaxVisitorContinueKind {
        omitted.contains(node.id) ? .skipChildren : .visitChildren
    }
}
