import SwiftSyntax

/// Without Objective-C, only a class's body can override, or be overridden.
///
/// So such a member of an extension gets another name, and the body gains one of the old name that calls it.
final class ExtensionOverrideRule: Rule {
    private static let accessLevels: [String] = ["open", "public", "package", "internal", "fileprivate", "private"]

    override func visitPost(_ node: FunctionDeclSyntax) {
        guard let newName = move(node, named: node.fullName) else { return }
        file.replace(node.name, with: newName)
        let arguments: String = node.arguments { "\($1.isInout ? "&" : "")a\($0)" }
        forward(
            node,
            as: "func \(node.name.text)\(node.genericParameterClause?.oneLine ?? "")(\(node.numberedParameters)) "
                + "\(node.signatureTail) { \(node.callPrefix)\(newName)(\(arguments)) }")
    }

    override func visitPost(_ node: VariableDeclSyntax) {
        guard let binding = node.bindings.first, let name = binding.identifier, let block = binding.accessorBlock,
            let type = OverrideRule.typeOfOverride(node) ?? binding.typeAnnotation?.type.oneLine,
            let newName = move(node, named: name.name)
        else { return }
        var accessors: String = "get { \(newName) }" + (binding.isSettable ? " set { \(newName) = newValue }" : "")
        if binding.hasObservers {
            file.replace(from: node, through: block.leftBrace, with: "")
            file.remove(block.rightBrace)
            accessors = binding.accessors.map { turnIntoMethod($0, of: newName, type: type) }.joined(separator: " ")
        } else {
            file.replace(name, with: newName)
        }
        forward(node, as: "var \(name.text): \(type) { \(accessors) }")
    }

    /// - Returns: An observer that calls the method.
    private func turnIntoMethod(_ observer: AccessorDeclSyntax, of property: String, type: String) -> String {
        let kind: String = observer.accessorSpecifier.text
        let value: String = kind == "didSet" ? "oldValue" : "newValue"
        file.replace(
            from: observer.accessorSpecifier,
            through: observer.parameters.map(Syntax.init) ?? Syntax(observer.accessorSpecifier),
            with: "func \(property)_\(kind)(_ \(observer.parameters?.name.text ?? value): \(type))")
        return "\(kind) { \(property)_\(kind)(\(value)) }"
    }

    /// Strips a member that must be reached through the class's body.
    ///
    /// - Returns: Its new name; nil if it is to keep its own.
    private func move(_ member: some WithModifiersSyntax, named name: String) -> String? {
        guard let owner = member.owner, owner.is(ExtensionDeclSyntax.self),
            !index.addedMembers.overrides.contains(member.id)
        else { return nil }
        let className: String = owner.qualifiedName
        let overrides: Bool = member.modifiers.has("override")
        guard index.classes[className] != nil else {
            guard overrides else { return nil }
            file.warn(
                at: member,
                "\(name) is left out: an extension cannot override in \(className), a class of another module")
            file.remove(member)
            return nil
        }
        let isOverridden: Bool = index.overriders[name]?.contains { index.isSubclass($0, of: className) } ?? false
        guard overrides || isOverridden || member.modifiers.has("open"), owner.genericWhereClause == nil else {
            return nil
        }
        for modifier in member.modifiers where (Self.accessLevels + ["override"]).contains(modifier.name.text) {
            file.remove(modifier)
        }
        return "_\(className.filter { $0 != "." })_\(name.baseName)"
    }

    private func forward(_ member: some WithModifiersSyntax & WithAttributesSyntax, as declaration: String) {
        guard let owner = member.owner else { return }
        var words: [String] = member.attributes.all.filter { ["discardableResult", "MainActor"].contains($0.name) }.map(
            \.oneLine)
        words += member.modifiers.map(\.oneLine).filter { $0 != "dynamic" }
        if owner.modifiers.has("public"), !words.contains(where: Self.accessLevels.contains) { words.append("public") }
        let text: String = (words + [declaration]).joined(separator: " ")
        for (home, node) in index.classes[owner.qualifiedName] ?? [] {
            let opening: TokenSyntax = node.memberBlock.leftBrace
            let resumption: String = "#sourceLocation(file: \(home.path.quoted), line: \(home.line(of: opening)))"
            let guarded: String? = Condition.guarding(member).map { "\n#if \($0)\n\(text)\n#endif\n\(resumption)\n" }
            home.insert(guarded ?? " \(text);", after: opening)
            lendImports(to: home)
        }
    }

    private func lendImports(to home: SourceFile) {
        let present: [String] = index.imports[home.path]?.map(\.moduleName) ?? []
        for case let name in index.imports[file.path]?.map(\.moduleName) ?? [] where !present.contains(name) {
            home.append("#if canImport(\(name))\nimport \(name)\n#endif")
        }
    }
}
