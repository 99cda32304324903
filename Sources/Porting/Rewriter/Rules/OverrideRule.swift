import SwiftSyntax

/// Mends the overrides that only a class written in Objective-C allows.
final class OverrideRule: Rule {
    private static let wideDelegate: String = "(any UIScrollViewDelegate)?"
    private static let scrollDelegates: Set<String> = [
        "UICollectionViewDelegate", "UITableViewDelegate", "UITextViewDelegate",
    ]

    /// Only an initialiser can be overridden with one that is unavailable.
    override func visitPost(_ node: AttributeSyntax) {
        guard node.name == "available", node.arguments?.oneLine.hasPrefix("*, unavailable") == true,
            let member = node.parent?.parent, !member.is(InitializerDeclSyntax.self),
            member.asProtocol((any WithModifiersSyntax).self)?.modifiers.has("override") == true
        else { return }
        file.remove(node)
    }

    /// A scroll view's subclasses keep its type of `delegate` here. The accessors' parameters are narrowed again.
    override func visitPost(_ node: VariableDeclSyntax) {
        guard let binding = node.bindings.first, let narrow = Self.narrowedDelegate(of: node),
            let type = binding.typeAnnotation?.type
        else { return }
        file.replace(type, with: Self.wideDelegate)
        for accessor in binding.accessors where accessor.accessorSpecifier.text != "get" {
            let implicit: String = accessor.accessorSpecifier.text == "didSet" ? "oldValue" : "newValue"
            let name: String = accessor.parameters?.name.text ?? implicit
            guard let body = accessor.body, body.tokens(viewMode: .sourceAccurate).contains(where: { $0.text == name })
            else { continue }
            file.insert(" let \(name) = \(name) as? any \(narrow);", after: body.leftBrace)
        }
    }

    /// A window's `init(windowScene:)` is a convenience here, so that released subclasses still inherit the others.
    override func visitPost(_ node: InitializerDeclSyntax) {
        guard node.signature.parameterClause.parameters.map(\.firstName.text) == ["windowScene"],
            node.owner?.inheritedNames.first == "UIWindow"
        else { return }
        for modifier in node.modifiers where modifier.name.text == "override" { file.remove(modifier) }
    }

    override func visitPost(_ node: FunctionCallExprSyntax) {
        guard node.arguments.count == 1, let argument = node.arguments.first, let label = argument.label,
            label.text == "windowScene", node.calledExpression.oneLine == "super.init",
            node.ancestors.first(where: { $0.is(MemberBlockItemSyntax.self) })?.owner?.inheritedNames.first
                == "UIWindow"
        else { return }
        file.replace(label, with: "frame")
        file.insert("(", before: argument.expression)
        file.insert(").screen.bounds", after: argument.expression)
    }

    /// The type that a property must be declared with, if that is not the one written.
    static func typeOfOverride(_ node: VariableDeclSyntax) -> String? {
        narrowedDelegate(of: node) == nil ? nil : wideDelegate
    }

    private static func narrowedDelegate(of node: VariableDeclSyntax) -> String? {
        guard node.modifiers.has("override"), let binding = node.bindings.first, binding.identifier?.name == "delegate"
        else { return nil }
        return binding.typeAnnotation?.tokens(viewMode: .sourceAccurate).map(\.text).first(
            where: scrollDelegates.contains)
    }
}
