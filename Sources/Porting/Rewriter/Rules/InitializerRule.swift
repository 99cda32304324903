import SwiftSyntax

/// A class method may call any of Apple's initialisers on `self`, but none of Swift's that is not required.
///
/// So in an extension of one of Apple's classes, that class itself is made. Views need no such help.
final class InitializerRule: Rule {
    override func visitPost(_ node: FunctionCallExprSyntax) {
        guard ["self.init", "Self.init", "Self"].contains(node.calledExpression.trimmedDescription),
            let name = extendedClass(around: node)
        else { return }
        file.replace(node.calledExpression, with: "_made(as: Self.self, \(name)")
        file.insert(")", after: node)
    }

    override func visitPost(_ node: MemberAccessExprSyntax) {
        guard node.declName.baseName.text == "init", ["self", "Self"].contains(node.base?.trimmedDescription),
            let labels = node.declName.argumentNames?.arguments.map(\.name.text), let name = extendedClass(around: node)
        else { return }
        let arguments: [String] = labels.enumerated().map { $1 == "_" ? "$\($0)" : "\($1): $\($0)" }
        file.replace(node, with: "{ _made(as: Self.self, \(name)(\(arguments.joined(separator: ", ")))) }")
    }

    private func extendedClass(around node: some SyntaxProtocol) -> String? {
        guard let member = node.ancestors.compactMap({ $0.as(MemberBlockItemSyntax.self) }).first?.decl,
            member.asProtocol((any WithModifiersSyntax).self)?.modifiers.isStatic == true,
            let name = member.owner?.as(ExtensionDeclSyntax.self)?.qualifiedName, !name.hasSuffix("View"),
            Framework.Names(prefixes: ["UI", "CA", "NS"]).contains(name), !index.summary.typeNames.contains(name)
        else { return nil }
        return name
    }
}
