import SwiftSyntax

/// Lets a subclass, or an extension of one, override what an extension added to another module's class.
///
/// The member and its overrides get other names, and the overrides go in the method table. A member with the old name
/// searches that, through one that `super` calls too, which is given the class to search above.
final class AddedMemberRule: Rule {
    private typealias Member = WithModifiersSyntax & WithAttributesSyntax

    override func visitPost(_ node: VariableDeclSyntax) {
        guard let binding = node.bindings.first, let token = binding.identifier,
            let type = binding.typeAnnotation?.type.oneLine
        else { return }
        let name: String = token.name
        let message: String = "_overriding_\(name)()"
        if index.addedMembers.originals.contains(node.id) {
            let search: String = "_dispatch(\(message.quoted), to: self, [above]) { _added_\(name) }"
            replace(
                node, named: token,
                with: [
                    "var \(token.text): \(type) { _inherited_\(name)(nil) }",
                    "func _inherited_\(name)(_ above: AnyClass?) -> \(type) { \(search) }",
                ])
        } else if index.addedMembers.overrides.contains(node.id) {
            register(node, named: token, as: message, arguments: "")
        }
    }

    override func visitPost(_ node: FunctionDeclSyntax) {
        let name: String = node.name.name
        let message: String = "_overriding_\(node.fullName)"
        if index.addedMembers.originals.contains(node.id) {
            let comma: String = node.parameters.isEmpty ? "" : ", "
            let passed: String = node.arguments { index, _ in "a\(index)" }
            let values: String = (0..<node.parameters.count).map { ", a\($0) as Any" }.joined()
            let search: String =
                "_dispatch(\(message.quoted), to: self, [above\(values)]) { _added_\(name)(\(passed)) }"
            let tail: String = "\(node.numberedParameters)) \(node.signatureTail)"
            replace(
                node, named: node.name,
                with: [
                    "func \(node.name.text)(\(tail) { _inherited_\(name)(nil\(comma)\(passed)) }",
                    "func _inherited_\(name)(_ above: AnyClass?\(comma)\(tail) { \(search) }",
                ])
        } else if index.addedMembers.overrides.contains(node.id) {
            let received: String = node.arguments { "try arguments.at(\($0 + 1)) as \($1.type.asValueType)" }
            register(node, named: node.name, as: message, arguments: "(\(received))")
        }
    }

    private func replace(_ member: some Member, named name: TokenSyntax, with declarations: [String]) {
        let kept: [AttributeSyntax] = member.attributes.all.filter {
            ["discardableResult", "MainActor"].contains($0.name)
        }
        let words: [String] = kept.map(\.oneLine) + member.modifiers.map(\.oneLine).filter { $0 != "dynamic" }
        file.replace(name, with: "_added_\(name.name)")
        for declaration in declarations {
            file.insert((words + [declaration]).joined(separator: " ") + "; ", before: member)
        }
    }

    private func register(_ member: some Member, named name: TokenSyntax, as message: String, arguments: String) {
        guard let owner = member.owner else { return }
        let type: String = owner.as(ClassDeclSyntax.self)?.name.text ?? owner.qualifiedName
        let newName: String = "_\(type.filter { $0 != "." })_\(name.name)"
        file.replace(name, with: newName)
        for modifier in member.modifiers where modifier.name.text == "override" { file.remove(modifier) }
        let body: String =
            "try _require(\(type).self, above: arguments.at(0)); return receiver.\(newName)\(arguments) as Any"
        let line: String = "$0.add(\(message.quoted), nil) { (receiver: \(type), arguments) -> Any? in \(body) }"
        file.insert("\(loader(named: "_objc\(newName)\(member.start)", running: [line])); ", before: member)
        for token in member.tokens(viewMode: .sourceAccurate) where token.name == name.name {
            guard let access = token.parent?.parent?.as(MemberAccessExprSyntax.self),
                access.base?.is(SuperExprSyntax.self) == true
            else { continue }
            let start: String = "self._inherited_\(name.name)(\(type).self"
            if let call = access.parent?.as(FunctionCallExprSyntax.self), let opening = call.leftParen {
                file.replace(from: access, through: opening, with: start + (call.arguments.isEmpty ? "" : ", "))
            } else {
                file.replace(access, with: start + ")")
            }
        }
    }
}
