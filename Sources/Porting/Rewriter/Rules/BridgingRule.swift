import SwiftSyntax

/// Converts where Apple's systems bridge: between kinds of number in an `Any`, and from `UIFont` to `CTFont`. It also
/// gives `CGRect.intersects(_:)` their answer.
final class BridgingRule: Rule {
    private static let numbers: Set<String> = ["CGFloat", "Double", "Float", "TimeInterval", "CFTimeInterval"]
    /// The Core Text functions whose first argument is a font.
    private static let fontFunctions: [String] = [
        "CTFontGet", "CTFontCreateCopy", "CTFontCreatePath", "CTFontDraw", "CTFontCopy",
    ]

    override func visitPost(_ node: AsExprSyntax) {
        guard !node.expression.is(PatternExprSyntax.self), node.parent?.is(ExpressionPatternSyntax.self) != true else {
            return
        }
        if node.type.oneLine == "CTFont" {
            wrap(node.expression, in: "_bridgedToCoreText")
        } else if Self.numbers.contains(node.type.oneLine), node.questionOrExclamationMark != nil {
            wrap(node.expression, in: "_bridgedToNumber")
        }
    }

    override func visitPost(_ node: LabeledExprSyntax) {
        guard let call = node.parent?.parent?.as(FunctionCallExprSyntax.self) else { return }
        if call.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName.text == "intersects",
            call.arguments.count == 1, node.label == nil
        {
            return wrap(node.expression, in: "_area")
        }
        let callee: String = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text ?? ""
        let isFontFunction: Bool =
            call.arguments.first?.id == node.id && Self.fontFunctions.contains(where: callee.hasPrefix)
        if isFontFunction || index.coreTextFontLabels.contains("\(callee).\(node.label?.name ?? "_")") {
            wrap(node.expression, in: "_bridgedToCoreText")
        }
    }

    private func wrap(_ expression: ExprSyntax, in function: String) {
        file.insert("\(function)(", before: expression)
        file.insert(")", after: expression)
    }
}
