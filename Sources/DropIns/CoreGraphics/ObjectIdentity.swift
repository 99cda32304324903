/// A class whose objects equal only themselves. Every Core Foundation type is `Hashable` on Apple's systems.
public protocol HashedByIdentity: AnyObject, Hashable {}

extension HashedByIdentity {
    /// Whether the two are one object.
    public static func == (first: Self, second: Self) -> Bool { first === second }

    /// Hashes the object's address.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension CGContext: HashedByIdentity {}
extension CGDataProvider: HashedByIdentity {}
extension CGGradient: HashedByIdentity {}
extension CGPattern: HashedByIdentity {}
