import SwiftSyntax

/// Enters in the method table each member that Objective-C could reach by name.
///
/// The code goes after the last member of the same list and on its line, where it sees what is private and shares any
/// `#if`. A function in the program's `.init_array` section runs it.
final class RegistrationRule: Rule {
    private struct Entry {
        let name: String
        let objectiveCName: String?
        let isStatic: Bool
        /// Statements that use `receiver` and `arguments`.
        let body: String

        func registration(receiver type: String, body: String) -> String {
            "$0.add(\(name.quoted), \(objectiveCName?.quoted ?? "nil")) { (receiver: \(type), arguments) -> Any? in \(body) }"
        }
    }

    override func visitPost(_ node: MemberBlockItemListSyntax) {
        guard let last = node.last(where: { !omitted.contains($0.id) && !$0.decl.is(IfConfigDeclSyntax.self) }),
            let owner = last.owner, let isGeneric = isGenericClass(owner)
        else { return }
        let entries: [Entry] = node.filter { !omitted.contains($0.id) }.flatMap { member in
            member.decl.as(FunctionDeclSyntax.self).map { self.entries(for: $0, in: owner) }
                ?? member.decl.as(VariableDeclSyntax.self).map { self.entries(for: $0, in: owner) } ?? []
        }
        guard !entries.isEmpty else { return }
        let name: String = "_objc\(last.end)"
        let code: String =
            isGeneric ? genericCode(for: entries, in: owner, named: name) : code(for: entries, in: owner, named: name)
        file.insert("\(last.semicolon == nil ? ";" : "") \(code)", after: last)
    }

    /// `UIApplicationMain` makes these by their class's name on iOS, and by a message here.
    override func visitPost(_ node: ClassDeclSyntax) {
        let roles: [String: String] = ["UIApplicationDelegate": "Application", "UIWindowSceneDelegate": "Scene"]
        guard let role = node.inheritedNames.lazy.compactMap({ roles[$0] }).first, !node.isInGenericContext,
            !node.memberBlock.members.contains(where: {
                $0.decl.as(InitializerDeclSyntax.self)?.signature.parameterClause.parameters.isEmpty == false
            })
        else { return }
        let maker: Entry = Entry(name: "make\(role)Delegate()", objectiveCName: nil, isStatic: true, body: "")
        let line: String = maker.registration(receiver: "Any", body: "\(node.name.text)()")
        file.insert(" \(loader(named: "_objcMaker", running: [line]));", after: node.memberBlock.leftBrace)
    }

    /// Nil for what is not a class.
    private func isGenericClass(_ owner: any DeclGroupSyntax) -> Bool? {
        if owner.is(ClassDeclSyntax.self) {
            let isLocal: Bool = owner.ancestors.contains {
                $0.is(CodeBlockSyntax.self) || $0.is(ClosureExprSyntax.self)
            }
            return owner.isInGenericContext && isLocal ? nil : owner.isInGenericContext
        }
        guard owner.is(ExtensionDeclSyntax.self), owner.genericWhereClause == nil else { return nil }
        if let known = index.summary.classes[owner.qualifiedName] { return known }
        let marksMembers: Bool = owner.memberBlock.members.contains {
            $0.decl.asProtocol((any WithAttributesSyntax).self)?.attributes.has("objc", "IBAction") ?? false
        }
        guard marksMembers || owner.attributes.has("objc") else { return nil }
        return Framework.genericClasses.contains(owner.qualifiedName)
    }

    private func code(for entries: [Entry], in owner: any DeclGroupSyntax, named name: String) -> String {
        let type: String = owner.as(ClassDeclSyntax.self)?.name.text ?? owner.qualifiedName
        let lines: [String] = entries.map {
            $0.registration(receiver: $0.isStatic ? "\(type).Type" : type, body: $0.body)
        }
        return loader(named: name, running: lines)
    }

    /// A generic class can have no static storage, and no one type stands for all its instances. A protocol does.
    private func genericCode(for entries: [Entry], in owner: any DeclGroupSyntax, named name: String) -> String {
        let members: [(offset: Int, element: Entry)] = entries.enumerated().filter { !$0.element.isStatic }
        let heading: String = "func \(name)(_ member: Int, _ arguments: MessageArguments) throws -> Any?"
        let lines: [String] = members.map {
            $1.registration(receiver: "any \(name)Receiver", body: "try receiver.\(name)(\($0), arguments)")
        }
        let text: String = """
            private protocol \(name)Receiver { @MainActor \(heading) }
            extension \(owner.qualifiedName): \(name)Receiver {}
            private enum \(name)Loader { \(loader(named: name, running: lines)) }
            """
        file.append(Condition.guarding(owner).map { "#if \($0)\n\(text)\n#endif" } ?? text)
        let cases: String = members.map { "case \($0): \($1.body);" }.joined(separator: " ")
        return
            "@MainActor fileprivate \(heading) { let receiver = self; switch member { \(cases) default: return nil } }"
    }

    private func isExposed(_ member: some WithAttributesSyntax & WithModifiersSyntax, in owner: any DeclGroupSyntax)
        -> Bool
    {
        if member.attributes.has("objc", "IBAction", "IBOutlet", "IBInspectable") { return true }
        let declaration: any DeclGroupSyntax = index.classes[owner.qualifiedName]?.first?.node ?? owner
        let exposesAll: Bool =
            declaration.attributes.has("objcMembers")
            || (owner.is(ExtensionDeclSyntax.self) && owner.attributes.has("objc"))
        return exposesAll && !member.attributes.has("nonobjc") && !member.modifiers.has("private", "fileprivate")
    }

    private func entries(for function: FunctionDeclSyntax, in owner: any DeclGroupSyntax) -> [Entry] {
        let name: String = function.fullName
        let isSelected: Bool = index.selectedNames.contains(function.name.name)
        guard
            isExposed(function, in: owner) || index.summary.optionalMethods.contains(name)
                || (isSelected && (index.summary.requiredMethods.contains(name) || function.modifiers.has("override"))),
            function.genericParameterClause == nil, function.signature.effectSpecifiers?.asyncSpecifier == nil,
            function.name.text.first.map({ $0.isLetter || "_`".contains($0) }) == true,
            !function.attributes.availabilitySays("unavailable"),
            isSelected || !function.attributes.availabilitySays("deprecated"),
            !function.parameters.contains(where: { $0.isInout || $0.ellipsis != nil || $0.type.isBeyondCasts })
        else { return [] }
        let arguments: String = function.arguments { "arguments.at(\($0)) as \($1.type.asValueType)" }
        let prefix: String = function.parameters.isEmpty ? function.callPrefix : "try "
        return [
            Entry(
                name: name, objectiveCName: function.attributes.first(named: "objc")?.arguments?.oneLine,
                isStatic: function.modifiers.isStatic,
                body: "return \(prefix)receiver.\(function.name.text)(\(arguments)) as Any")
        ]
    }

    private func entries(for variable: VariableDeclSyntax, in owner: any DeclGroupSyntax) -> [Entry] {
        // A managed property is itself read by key.
        guard !variable.attributes.has("NSManaged"), !variable.attributes.availabilitySays("unavailable"),
            !variable.attributes.availabilitySays("deprecated")
        else { return [] }
        return variable.bindings.flatMap { binding -> [Entry] in
            guard let name = binding.identifier, binding.accessor("get")?.effectSpecifiers == nil,
                isExposed(variable, in: owner) || index.summary.optionalProperties.contains(name.name)
            else { return [] }
            let isStatic: Bool = variable.modifiers.isStatic
            let getter: Entry = Entry(
                name: "get \(name.name)", objectiveCName: nil, isStatic: isStatic,
                body: "return receiver.\(name.text) as Any")
            guard variable.bindingSpecifier.text == "var", binding.isSettable else { return [getter] }
            let setter: Entry = Entry(
                name: "set \(name.name)", objectiveCName: nil, isStatic: isStatic,
                body: "receiver.\(name.text) = try arguments._value(like: receiver.\(name.text)); return nil")
            return [getter, setter]
        }
    }
}

extension Rule {
    /// A static member that enters methods in the table while the program loads.
    func loader(named name: String, running lines: [String]) -> String {
        "@section(\".init_array\") @used nonisolated private static let \(name): @convention(c) () -> Void = "
            + "{ MethodTable._addRewritten { \(lines.joined(separator: "; ")) } }"
    }
}

extension TypeSyntax {
    fileprivate var isBeyondCasts: Bool {
        tokens(viewMode: .sourceAccurate).contains { ["some", "Self", "autoclosure"].contains($0.text) }
    }
}
