/// An object with the accessibility properties that every `NSObject` has on iOS.
open class AccessibleObject: ObjCObject {}
