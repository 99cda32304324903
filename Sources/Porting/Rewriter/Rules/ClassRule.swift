import SwiftSyntax

/// Mends what differs only because Apple's classes are written in Objective-C.
final class ClassRule: Rule {
    /// The variables so far in this file that are declared as arrays of `AnyObject`.
    private var untypedLists: Set<String> = []

    override func visitPost(_ node: PatternBindingSyntax) {
        if node.typeAnnotation?.type.oneLine == "[AnyObject]" { untypedLists.insert(node.pattern.trimmedDescription) }
    }

    /// Any property can be read from an `AnyObject` there. Without types, only the ends of those arrays can be known for one.
    override func visitPost(_ node: MemberAccessExprSyntax) {
        unbox(node)
        guard let end = node.base?.as(OptionalChainingExprSyntax.self)?.expression.as(MemberAccessExprSyntax.self),
            ["first", "last"].contains(end.declName.baseName.text), node.parent?.is(LabeledExprSyntax.self) == true,
            let list = end.base?.lastToken(viewMode: .sourceAccurate)?.text, untypedLists.contains(list),
            let mark = node.base?.lastToken(viewMode: .sourceAccurate)
        else { return }
        file.insert("_dynamicMember(of: ", before: end)
        file.replace(from: mark, through: node.declName, with: ", \(node.declName.baseName.text.quoted))")
    }

    /// What was just cast to `AnyObject` is known for one too. Observers of the keyboard read its frame that way.
    private func unbox(_ access: MemberAccessExprSyntax) {
        guard ["cgRectValue", "doubleValue", "uintValue"].contains(access.declName.baseName.text),
            let base = access.base
        else { return }
        let receiver: ExprSyntax = base.as(OptionalChainingExprSyntax.self)?.expression ?? base
        let endings: [String] = receiver.is(TupleExprSyntax.self) ? [")", "?)"] : [" }"]
        guard endings.contains(where: { receiver.oneLine.hasSuffix("as AnyObject" + $0) }) else { return }
        file.insert("_Boxed(", before: base)
        if let mark = base.as(OptionalChainingExprSyntax.self)?.questionMark {
            file.replace(mark, with: ")")
        } else {
            file.insert(")", after: base)
        }
    }

    /// Any class answers to `description()` there.
    override func visitPost(_ node: FunctionCallExprSyntax) {
        sendToTarget(node)
        keepBatchOptional(node)
        guard node.arguments.isEmpty, let member = node.calledExpression.as(MemberAccessExprSyntax.self),
            member.declName.baseName.text == "description", let base = member.base?.as(FunctionCallExprSyntax.self),
            base.calledExpression.trimmedDescription == "type"
        else { return }
        file.insert("Swift.String(reflecting: ", before: base)
        file.replace(from: member.period, through: node.rightParen ?? member.period, with: ")")
    }

    /// Any `AnyObject` can be sent a selector there. Without types, `perform` can be known for that only on a `target`.
    private func sendToTarget(_ call: FunctionCallExprSyntax) {
        guard let member = call.calledExpression.as(MemberAccessExprSyntax.self),
            call.arguments.dropFirst().first?.label?.text == "with",
            let receiver = member.base?.as(OptionalChainingExprSyntax.self)?.expression,
            case let name = member.declName.baseName.text,
            name == "performSelector"
                || (name == "perform" && receiver.lastToken(viewMode: .sourceAccurate)?.text == "target")
        else { return }
        file.insert("_receiver(", before: receiver)
        file.insert(")", after: receiver)
    }

    /// The form of `performBatchUpdates` whose closure does not escape calls the overridable one, so `super` must avoid it.
    private func keepBatchOptional(_ call: FunctionCallExprSyntax) {
        guard let member = call.calledExpression.as(MemberAccessExprSyntax.self),
            member.base?.is(SuperExprSyntax.self) == true, member.declName.baseName.text == "performBatchUpdates"
        else { return }
        if let first = call.arguments.first { return file.insert(" as (() -> Void)?", after: first.expression) }
        guard let updates = call.trailingClosure, call.leftParen == nil else { return }
        file.insert("(", after: member)
        file.insert(" as (() -> Void)?" + (call.additionalTrailingClosures.isEmpty ? "" : ","), after: updates)
        file.insert(")", after: call)
    }

    /// An anchor's generic argument is gone at run time there, so that any anchor passes for any kind.
    override func visitPost(_ node: IsExprSyntax) {
        if node.type.oneLine.hasPrefix("NSLayoutAnchor<") { file.replace(node.type, with: "any _AnyLayoutAnchor") }
    }

    /// A recogniser's `init()` is a convenience there. Here released subclasses call it through `super`.
    override func visitPost(_ node: InitializerDeclSyntax) {
        guard node.signature.parameterClause.parameters.isEmpty,
            !node.modifiers.contains(where: { $0.name.text == "override" }),
            let owner = node.ancestors.compactMap({ $0.as(MemberBlockSyntax.self) }).first?.parent?.as(
                ClassDeclSyntax.self),
            let base = owner.inheritanceClause?.inheritedTypes.first?.type.trimmedDescription,
            base.hasPrefix("UI"), base.hasSuffix("GestureRecognizer")
        else { return }
        file.insert("override ", before: node.initKeyword)
    }

    /// Core Text's names of attributes are bridged to keys there.
    override func visitPost(_ node: AsExprSyntax) {
        guard node.type.oneLine == "NSAttributedString.Key", node.expression.trimmedDescription.hasPrefix("kCT") else {
            return
        }
        file.insert("NSAttributedString.Key(", before: node.expression)
        file.insert(")", after: node.expression)
    }
}
