import SwiftSyntax

/// The `@objc` members that extensions add to other modules' classes, and the members that override them.
struct AddedMembers {
    /// A method that neither throws nor suspends, or a property that cannot be set.
    private struct Member {
        let node: any WithModifiersSyntax & WithAttributesSyntax
        let owner: any DeclGroupSyntax
        let name: String

        var key: String { "\(owner.qualifiedName).\(name)" }
    }

    private final class Finder: ActiveCodeVisitor {
        var members: [Member] = []

        override func visitPost(_ node: FunctionDeclSyntax) { if node.callPrefix.isEmpty { note(node, node.fullName) } }

        override func visitPost(_ node: VariableDeclSyntax) {
            guard let binding = node.bindings.first, !binding.isSettable, let name = binding.identifier else { return }
            note(node, name.name)
        }

        private func note(_ node: some WithModifiersSyntax & WithAttributesSyntax, _ name: String) {
            guard let owner = node.owner, !owner.isInGenericContext, owner.genericWhereClause == nil,
                !node.modifiers.isStatic
            else { return }
            members.append(Member(node: node, owner: owner, name: name))
        }
    }

    /// Such as `UIView.depth`.
    private(set) var names: Set<String> = []
    private(set) var originals: Set<SyntaxIdentifier> = []
    private(set) var overrides: Set<SyntaxIdentifier> = []

    init() {}

    init(in files: [SourceFile], index: ModuleIndex) {
        let finder: Finder = Finder(omitting: index.omitted)
        for file in files { finder.walk(file.tree) }
        let summary: ModuleSummary = index.summary
        let declared: [Member] = finder.members.filter { !$0.node.modifiers.has("override") }
        let ordinary: Set<String> = Set(declared.filter { summary.classes[$0.owner.qualifiedName] != nil }.map(\.name))
        let added: [Member] = declared.filter {
            $0.owner.is(ExtensionDeclSyntax.self) && summary.classes[$0.owner.qualifiedName] == nil
                && $0.node.attributes.has("objc") && !$0.node.attributes.has("available")
                && !$0.node.modifiers.has("final", "private", "fileprivate")
        }
        let known: Set<String> = summary.addedMembers.union(added.map(\.key))
        // How Apple's classes descend from each other is not known here, so a name that is used only so is enough.
        let unmistakable: Set<String> = Set(added.map(\.name)).subtracting(ordinary)
        let overriding: [Member] = finder.members.filter {
            $0.node.modifiers.has("override")
                && (unmistakable.contains($0.name)
                    || known.contains("\(summary.root(of: $0.owner.qualifiedName)).\($0.name)"))
        }
        // Not every argument can go in a message, so a method is changed only if it has to be.
        let changed: [Member] = added.filter { member in
            member.node.is(VariableDeclSyntax.self) || overriding.contains { $0.name == member.name }
        }
        names = Set(changed.map(\.key))
        originals = Set(changed.map(\.node.id))
        overrides = Set(overriding.map(\.node.id))
    }
}

extension ModuleSummary {
    /// The first of a class and its ancestors that no rewritten module declares.
    fileprivate func root(of name: String) -> String {
        sequence(first: name) { superclasses[$0] }.prefix(superclasses.count + 1).first { classes[$0] == nil } ?? name
    }
}
