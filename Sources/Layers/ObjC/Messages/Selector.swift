// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The name of a method, to be looked up in whichever object receives it.
///
/// `acetate build` turns `#selector` into one of these, and enters each `@objc` method in the table that is searched.
public struct Selector: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    enum Spelling {
        /// Such as `move:to:`.
        case objectiveC(String)
        /// Such as `move(_:to:)`.
        case swift(MethodName)
        /// Such as `move`, which stands for the receiver's method of that name, whatever it takes.
        case bare(String)
    }

    let spelling: Spelling

    /// A selector from its Objective-C spelling, such as `move:to:`.
    public init(_ name: String) { spelling = .objectiveC(name) }

    /// The same, from a literal.
    public init(stringLiteral name: String) { self.init(name) }

    /// A selector from its Swift spelling, such as `move(_:to:)`, or just `move`.
    public init(method name: String) { spelling = name.hasSuffix(")") ? .swift(MethodName(name)) : .bare(name) }

    /// The Objective-C spelling.
    public var description: String {
        if case .objectiveC(let name) = spelling { return name }
        if let method = MethodTable.methods(for: self).first { return method.objectiveCName }
        return
            switch spelling
        {
        case .swift(let name): name.objectiveC
        case .objectiveC(let name), .bare(let name): name
        }
    }

    /// Whether the two can name one method.
    public static func == (first: Selector, second: Selector) -> Bool {
        switch (first.spelling, second.spelling) {
        case (.swift(let one), .swift(let other)): one == other
        case (.bare(let one), .bare(let other)): one == other
        case (.bare(let base), .swift(let name)), (.swift(let name), .bare(let base)): name.base == base
        default: first.description == second.description
        }
    }

    /// Adds nothing, since equal selectors need have no letter in common.
    public func hash(into hasher: inout Hasher) {}
}

/// The selector with an Objective-C spelling.
public func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }

/// A selector's Objective-C spelling.
public func NSStringFromSelector(_ selector: Selector) -> String { selector.description }
