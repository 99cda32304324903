/// A number as an `NSNumber`, which casts to any numeric type as it does on Apple's systems. Anything else as it is.
func bridged(_ value: Any?) -> Any? {
    guard let value else { return nil }
    func exactly<Number>(_: Number.Type) -> Number? { type(of: value) == Number.self ? value as? Number : nil }
    if let number = exactly(CGFloat.self) { return NSNumber(value: number.native) }
    if let number = exactly(Double.self) { return NSNumber(value: number) }
    if let number = exactly(Float.self) { return NSNumber(value: number) }
    if let flag = exactly(Bool.self) { return NSNumber(value: flag) }
    if let number = exactly(Int.self) { return NSNumber(value: number) }
    if let number = exactly(UInt32.self) { return NSNumber(value: number) }
    return value
}

/// An `NSNumber` as the kind of Swift number that it holds. Anything else as it is.
package func unbridged(_ value: Any?) -> Any? {
    guard let value, type(of: value) is NSNumber.Type, let number = value as? NSNumber else { return value }
    switch String(cString: number.objCType) {
    case "d": return number.doubleValue
    case "f": return number.floatValue
    case "c": return number.boolValue
    default: return number.intValue
    }
}
