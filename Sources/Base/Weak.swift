/// A weak reference that a collection can hold.
package struct Weak<Object: AnyObject> {
    package weak var object: Object?

    package init(_ object: Object?) { self.object = object }
}

extension Weak: Sendable where Object: Sendable {}
