// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Swift calls methods directly, so none can be replaced. These let code that tries take its branch for failure.

/// Never made here.
public typealias Method = OpaquePointer
/// Never made here.
public typealias IMP = OpaquePointer

/// Always nil.
public func class_getInstanceMethod(_ cls: AnyClass?, _ name: Selector) -> Method? { nil }

/// Always nil.
public func class_getClassMethod(_ cls: AnyClass?, _ name: Selector) -> Method? { nil }

/// Always nil.
public func class_getMethodImplementation(_ cls: AnyClass?, _ name: Selector) -> IMP? { nil }

/// Has no effect, and returns false.
@discardableResult public func class_addMethod(
    _ cls: AnyClass?, _ name: Selector, _ imp: IMP, _ types: UnsafePointer<CChar>?
) -> Bool { false }

/// Has no effect, and returns nil.
@discardableResult public func class_replaceMethod(
    _ cls: AnyClass?, _ name: Selector, _ imp: IMP, _ types: UnsafePointer<CChar>?
) -> IMP? { nil }

/// Cannot be reached, since there is no `Method` to pass.
public func method_getImplementation(_ method: Method) -> IMP { method }

/// Cannot be reached, since there is no `Method` to pass.
public func method_getTypeEncoding(_ method: Method) -> UnsafePointer<CChar>? { nil }

/// Has no effect.
@discardableResult public func method_setImplementation(_ method: Method, _ imp: IMP) -> IMP { imp }

/// Has no effect.
public func method_exchangeImplementations(_ first: Method, _ second: Method) {}

/// The class of an object.
public func object_getClass(_ object: Any?) -> AnyClass? { object.flatMap { type(of: $0) as? AnyClass } }
