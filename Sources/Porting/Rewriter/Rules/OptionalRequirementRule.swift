import SwiftSyntax

/// Gives each optional requirement a default that searches the method table, and has callers ask that table first.
final class OptionalRequirementRule: Rule {
    private lazy var optionalBaseNames: Set<String> = Set(index.summary.optionalMethods.map(\.baseName))

    // MARK: Declarations

    override func visitPost(_ node: FunctionDeclSyntax) {
        guard let modifier = node.modifiers.first(where: { $0.name.text == "optional" }) else { return }
        file.remove(modifier)
        let values: String = node.parameters.indices.enumerated().map { ", a\($0.offset) as Any" }.joined()
        let call: String = node.signature.returnClause == nil ? "_ = notifyOptional" : "return _sendRequired"
        let body: String =
            node.modifiers.isStatic ? "Swift.fatalError()" : "\(call)(\(node.fullName.quoted)\(values))"
        addDefault(
            "\(node.modifiers.isStatic ? "static " : "")func \(node.name.text)(\(node.numberedParameters)) "
                + "\(node.signatureTail) { \(body) }", for: node)
    }

    /// The requirement goes, since its type as callers see it is optional, and its witnesses' is not.
    override func visitPost(_ node: VariableDeclSyntax) {
        guard node.modifiers.has("optional"), let binding = node.bindings.first, let name = binding.identifier,
            let type = binding.typeAnnotation?.type
        else { return }
        file.remove(node)
        addDefault("var \(name.text): (\(type.asValueType))? { _optionalProperty(\(name.name.quoted)) }", for: node)
    }

    private func addDefault(_ member: String, for requirement: some SyntaxProtocol) {
        guard let owner = requirement.owner else { return }
        let access: String =
            owner.modifiers.has("public") ? "public " : owner.modifiers.has("package") ? "package " : ""
        let text: String = "extension \(owner.qualifiedName) { \(access)\(member) }"
        file.append(Condition.guarding(requirement).map { "#if \($0)\n\(text)\n#endif" } ?? text)
    }

    // MARK: Uses

    override func visitPost(_ node: MemberAccessExprSyntax) {
        let base: String = node.declName.baseName.name
        // The one optional property of UIKit's protocols that programs often read.
        if base == "window", node.base?.oneLine.dropLast().hasSuffix("shared.delegate") == true {
            return file.replace(node.declName, with: "_optionalWindow")
        }
        guard optionalBaseNames.contains(base), let receiver = node.base, let parent = node.parent else { return }
        if let call = parent.parent?.as(FunctionCallExprSyntax.self), call.calledExpression.id == parent.id,
            let mark = parent.as(OptionalChainingExprSyntax.self)?.questionMark
                ?? parent.as(ForceUnwrapExprSyntax.self)?.exclamationMark
        {
            guard let name = requirement(called: base, by: call), !mayBeClosure(base, of: receiver) else { return }
            file.remove(mark)
            file.insert(".implementing(\(name.quoted))\(mark.text)", after: receiver)
        } else if isTestedForNil(node), !index.propertyNames.contains(base),
            node.declName.argumentNames == nil || index.summary.optionalMethods.contains(node.declName.fullName)
        {
            file.insert(".implementing(\(node.declName.fullName.quoted))?", after: receiver)
        }
    }

    private func requirement(called base: String, by call: FunctionCallExprSyntax) -> String? {
        let start: String = "\(base)(" + call.arguments.map { "\($0.label?.name ?? "_"):" }.joined()
        let closures: Int = call.trailingClosure == nil ? 0 : 1 + call.additionalTrailingClosures.count
        return index.summary.optionalMethods.sorted().first {
            $0.hasPrefix(start) && $0.dropFirst(start.count).count { $0 == ":" } == closures
        }
    }

    /// Types are not known here, so a property of the module wins over a requirement of its name, unless the receiver
    /// is named as delegates are.
    private func mayBeClosure(_ name: String, of receiver: ExprSyntax) -> Bool {
        let words: String = receiver.oneLine.lowercased()
        return index.propertyNames.contains(name) && !words.contains("delegate") && !words.contains("source")
    }

    private func isTestedForNil(_ node: MemberAccessExprSyntax) -> Bool {
        if node.parent?.parent?.is(OptionalBindingConditionSyntax.self) == true { return true }
        guard let comparison = node.parent?.as(InfixOperatorExprSyntax.self) else { return false }
        return ["==", "!="].contains(comparison.operator.oneLine)
            && comparison.rightOperand.is(NilLiteralExprSyntax.self)
    }
}
