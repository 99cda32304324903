import SwiftSyntax

/// Leaves out the code that needs something absent, such as SwiftUI or WebKit, so that the rest can be built.
///
/// A declaration goes if its heading names such a thing, and a body that names one stops the program if it is run.
/// A branch that casts to an absent class could never be taken, so it goes without loss.
final class Omissions {
    private struct Use {
        let token: TokenSyntax
        let framework: String
    }

    private(set) var omitted: Set<SyntaxIdentifier> = []
    /// With the framework that each needed.
    private(set) var omittedTypes: [String: String]

    private let index: ModuleIndex
    /// By file, the names of what was left out of it.
    private var losses: [String: [(name: String, use: Use)]] = [:]
    /// The framework that each property which was left out needed, by a name such as `Type.property`.
    private var lostProperties: [String: String] = [:]
    private var lostCases: Set<String> = []

    init(in files: [SourceFile], index: ModuleIndex) {
        self.index = index
        omittedTypes = index.summary.omittedTypes
        var count: Int
        repeat {
            count = omittedTypes.count
            for file in files { for use in uses(in: file) { omitDeclaration(with: use, in: file) } }
        } while omittedTypes.count > count
        for file in files where !lostCases.isEmpty { lostCases.subtract(names(in: file).caseNames) }
        for file in files where !lostCases.isEmpty {
            for name in names(in: file).casePatterns where lostCases.contains(name.name) {
                omitCase(with: name, in: file)
            }
        }
        for file in files {
            for use in uses(in: file) { omitBranch(with: use, in: file) }
            for use in uses(in: file) { omitBody(with: use, in: file) }
            report(on: file)
        }
    }

    private func names(in file: SourceFile) -> NameFinder {
        let finder: NameFinder = NameFinder(omitting: omitted)
        finder.walk(file.tree)
        return finder
    }

    private func uses(in file: SourceFile) -> [Use] {
        let imported: [String] = index.imports[file.path]?.map(\.moduleName) ?? []
        var absent: [(String, Framework.Names)] =
            imported.compactMap { name in Framework.absent[name].map { (name, $0) } } + Framework.absentFromUIKit
        // Code outside `#if canImport(SwiftUI)` may rely on the import within it.
        if file.hasImport(of: "SwiftUI") { absent.append(("SwiftUI", Framework.Names(exact: Framework.swiftUINames))) }
        let finder: NameFinder = names(in: file)
        return finder.tokens.compactMap { token in
            let name: String = token.name
            if let framework = omittedTypes[name] { return Use(token: token, framework: framework) }
            guard let (framework, _) = absent.first(where: { $0.1.contains(name) }),
                !index.summary.typeNames.contains(name), !token.onlyMentionsNib,
                !finder.genericNames.contains(name),
                !(index.summary.nestedTypeNames.contains(name) && token.mayBeMemberType)
            else { return nil }
            return Use(token: token, framework: framework)
        } + lostPropertyUses(among: finder.tokens + finder.membersOfSelf)
    }

    private func lostPropertyUses(among tokens: [TokenSyntax]) -> [Use] {
        guard !lostProperties.isEmpty else { return [] }
        return tokens.compactMap { token in
            guard let member = token.ancestors.first(where: { $0.is(MemberBlockItemSyntax.self) }),
                let framework = lostProperties["\(member.owner?.qualifiedName ?? "").\(token.name)"],
                token.enclosingBody != nil, !member.declares(token.name)
            else { return nil }
            return Use(token: token, framework: framework)
        }
    }

    /// A case that was left out of its enumeration could never match.
    private func omitCase(with name: TokenSyntax, in file: SourceFile) {
        guard !isOmitted(name), let branch = name.ancestors.compactMap({ $0.as(SwitchCaseSyntax.self) }).first,
            branch.label.as(SwitchCaseLabelSyntax.self)?.caseItems.count == 1
        else { return }
        omitted.insert(branch.id)
        file.remove(branch)
    }

    private func omitDeclaration(with use: Use, in file: SourceFile) {
        guard !isOmitted(use.token), use.token.enclosingBody == nil,
            let item = use.token.ancestors.first(where: \.canBeLeftOut),
            let declaration = item.children(viewMode: .sourceAccurate).first
        else { return }
        omitted.insert(item.id)
        file.remove(item)
        let named: String? = declaration.asProtocol((any NamedDeclSyntax).self)?.name.name
        if let named, !declaration.is(FunctionDeclSyntax.self), declaration.owner == nil {
            omittedTypes[named] = use.framework
        }
        // A structure that becomes a SwiftUI view in an extension is there for nothing else.
        if let extended = declaration.as(ExtensionDeclSyntax.self)?.qualifiedName, use.framework == "SwiftUI",
            use.token.parent?.parent?.is(InheritedTypeSyntax.self) == true,
            file.tree.statements.contains(where: { $0.item.as(StructDeclSyntax.self)?.name.name == extended })
        {
            omittedTypes[extended] = use.framework
        }
        let property: String? = declaration.as(VariableDeclSyntax.self)?.bindings.first?.identifier?.name
        if let property, let owner = item.owner { lostProperties["\(owner.qualifiedName).\(property)"] = use.framework }
        let cases: [String] = declaration.as(EnumCaseDeclSyntax.self)?.elements.map(\.name.name) ?? []
        lostCases.formUnion(cases)
        let extended: String? = declaration.as(ExtensionDeclSyntax.self).map { "an extension of \($0.qualifiedName)" }
        losses[file.path, default: []].append((named ?? property ?? cases.first ?? extended ?? "a declaration", use))
    }

    private func omitBranch(with use: Use, in file: SourceFile) {
        guard !isOmitted(use.token), let test = use.token.parent?.parent,
            test.is(AsExprSyntax.self) || test.is(IsExprSyntax.self)
        else { return }
        if test.is(IsExprSyntax.self) {
            omitted.insert(use.token.id)
            return file.replace(test, with: "false")
        }
        guard test.parent?.parent?.is(OptionalBindingConditionSyntax.self) == true,
            let branch = test.parent?.parent?.parent?.parent?.parent?.as(IfExprSyntax.self)
        else { return }
        omitted.formUnion([branch.conditions.id] + branch.body.statements.map(\.id))
        file.replace(from: branch.conditions, through: branch.body.leftBrace, with: "Bool() {")
        file.replace(branch.body.statements, with: "Swift.fatalError()")
    }

    private func omitBody(with use: Use, in file: SourceFile) {
        guard !isOmitted(use.token), let body = use.token.enclosingBody else { return }
        omitted.formUnion(body.map(\.id))
        let message: String = "\(use.token.name) needs \(use.framework), which Acetate does not have"
        file.replace(body, with: "Swift.fatalError(\(message.quoted))")
        file.warn(at: use.token, "\(message); this code stops the program if it is run")
    }

    private func isOmitted(_ token: TokenSyntax) -> Bool {
        omitted.contains(token.id) || token.ancestors.contains { omitted.contains($0.id) }
    }

    private func report(on file: SourceFile) {
        guard let lost = losses[file.path], let first = lost.first else { return }
        let remains: DeclarationCounter = DeclarationCounter(omitting: omitted)
        remains.walk(file.tree)
        let names: [String] = lost.map(\.name).reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
        let subject: String = remains.count == 0 ? "this file" : names.joined(separator: ", ")
        file.warn(at: first.use.token, "Acetate does not have \(first.use.framework), and left out \(subject)")
    }
}

extension Syntax {
    /// A protocol goes with its associated type, which the rest of it is built on.
    fileprivate var canBeLeftOut: Bool {
        self.is(CodeBlockItemSyntax.self)
            || self.as(MemberBlockItemSyntax.self)?.decl.is(AssociatedTypeDeclSyntax.self) == false
    }

    /// Whether a local variable or a parameter within this has a name.
    fileprivate func declares(_ name: String) -> Bool {
        tokens(viewMode: .sourceAccurate).contains {
            $0.name == name
                && [.identifierPattern, .functionParameter, .closureParameter, .closureShorthandParameter].contains(
                    $0.parent?.kind)
        }
    }
}

extension TokenSyntax {
    /// The type is declared, though none can be made, and nothing that takes one can be overridden.
    fileprivate var onlyMentionsNib: Bool {
        guard name == "UINib", parent?.is(IdentifierTypeSyntax.self) == true,
            parent?.parent?.is(ExtensionDeclSyntax.self) == false
        else { return false }
        return !ancestors.contains { $0.as(FunctionDeclSyntax.self)?.modifiers.has("override") == true }
    }

    fileprivate var mayBeMemberType: Bool {
        parent?.parent?.is(SomeOrAnyTypeSyntax.self) != true
            && ancestors.contains { $0.is(MemberBlockSyntax.self) || $0.is(GenericWhereClauseSyntax.self) }
    }

    /// The statements of the innermost function or accessor around this, other than a local one.
    fileprivate var enclosingBody: CodeBlockItemListSyntax? {
        let member: [Syntax] = Array(ancestors.prefix { !$0.is(MemberBlockItemSyntax.self) })
        return member.reversed().lazy.compactMap { $0.as(CodeBlockItemListSyntax.self) }.first {
            $0.parent?.is(CodeBlockSyntax.self) == true || $0.parent?.is(AccessorBlockSyntax.self) == true
        }
    }
}

/// Collects the names that may refer to a framework's declarations.
private final class NameFinder: ActiveCodeVisitor {
    private(set) var tokens: [TokenSyntax] = []
    private(set) var genericNames: Set<String> = []
    private(set) var membersOfSelf: [TokenSyntax] = []
    private(set) var caseNames: Set<String> = []
    /// The names after a dot in the patterns of a `switch`.
    private(set) var casePatterns: [TokenSyntax] = []

    override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
        node.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text == "canImport"
            ? .skipChildren : .visitChildren
    }

    override func visitPost(_ node: IdentifierTypeSyntax) { tokens.append(node.name) }
    override func visitPost(_ node: StructDeclSyntax) { if node.owner == nil { tokens.append(node.name) } }
    override func visitPost(_ node: GenericParameterSyntax) { genericNames.insert(node.name.name) }
    override func visitPost(_ node: MacroExpansionExprSyntax) { tokens.append(node.macroName) }
    override func visitPost(_ node: MacroExpansionDeclSyntax) { tokens.append(node.macroName) }

    override func visitPost(_ node: EnumCaseElementSyntax) { caseNames.insert(node.name.name) }

    override func visitPost(_ node: MemberAccessExprSyntax) {
        let base: ExprSyntax? = node.base?.as(OptionalChainingExprSyntax.self)?.expression ?? node.base
        if base?.as(DeclReferenceExprSyntax.self)?.baseName.text == "self" {
            membersOfSelf.append(node.declName.baseName)
        }
        if base == nil, node.parent?.is(FunctionCallExprSyntax.self) == true,
            node.ancestors.contains(where: { $0.is(SwitchCaseItemSyntax.self) })
        {
            casePatterns.append(node.declName.baseName)
        }
    }

    override func visitPost(_ node: DeclReferenceExprSyntax) {
        let isMember: Bool = node.keyPathInParent == \MemberAccessExprSyntax.declName
        if !isMember || Framework.nibs.contains(node.baseName.name) { tokens.append(node.baseName) }
    }
}

/// Counts the declarations at the top of a file, other than imports and private ones.
private final class DeclarationCounter: ActiveCodeVisitor {
    private(set) var count: Int = 0

    override func visit(_ node: CodeBlockItemSyntax) -> SyntaxVisitorContinueKind {
        if node.item.is(IfConfigDeclSyntax.self) { return .visitChildren }
        let isPrivate: Bool =
            node.item.asProtocol((any WithModifiersSyntax).self)?.modifiers.has("private", "fileprivate") ?? false
        if !omitted.contains(node.id), !isPrivate, !node.item.is(ImportDeclSyntax.self) { count += 1 }
        return .skipChildren
    }
}
