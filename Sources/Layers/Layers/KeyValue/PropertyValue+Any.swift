extension PropertyValue {
    /// What a user passed as `Any`; nil if no property can hold it. Numbers do not bridge on Linux, so each type is tried.
    package init?(_ value: Any?) {
        guard let value = unwrapped(value) else {
            self = .none
            return
        }
        switch value {
        case let plain as any PropertyRepresentable where !(value is [Any]): self = plain.propertyValue
        case let color as CGColor: self = .color(LayerColor(color))
        case let path as CGPath: self = .path(path.immutable)
        case let image as CGImage: self = .image(image)
        case let number as NSNumber: self = .number(number.doubleValue)
        case let integer as any BinaryInteger: self = .number(Double(integer))
        case let constant as any StringConstant: self = .string(constant.rawValue)
        case let string as NSString: self = .string(string.description)
        case let mask as CACornerMask: self = .number(Double(mask.rawValue))
        case let mask as CAEdgeAntialiasingMask: self = .number(Double(mask.rawValue))
        case let affine as CGAffineTransform: self = .transform(CATransform3DMakeAffineTransform(affine))
        case let matrix as CAColorMatrix: self = .numbers(matrix.elements.map(Double.init))
        case let mesh as CAMeshTransform: self = .mesh(mesh.values)
        case is NSNull: self = .none
        case let box as NSValue:
            guard let boxed = box.boxedValue else { return nil }
            self = boxed
        case let list as [Any]: self.init(list: list)
        default: return nil
        }
    }

    private init?(list: [Any]) {
        if list.isEmpty {
            self = .numbers([])
        } else if let filters = list as? [CAFilter] {
            self = .filters(filters.map(\.values))
        } else if let cells = list as? [CAEmitterCell] {
            self = .cells(CAEmitterCell.values(of: cells))
        } else if let behaviors = list as? [CAEmitterBehavior] {
            self = .behaviors(behaviors.map(\.values))
        } else if let steps = list as? [GeometryStep] {
            self = .steps(steps)
        } else if let effects = list as? [RangeEffect] {
            self = .rangeEffects(effects)
        } else if let colors = list as? [CGColor] {
            self = .colors(colors.map(LayerColor.init))
        } else {
            let numbers: [Double] = list.compactMap { PropertyValue($0).flatMap(Double.init(propertyValue:)) }
            guard numbers.count == list.count else { return nil }
            self = .numbers(numbers)
        }
    }

    /// The value as users see it. `type` chooses among the Swift types for numbers.
    package func any(as type: PropertyType) -> Any? {
        switch self {
        case .none: nil
        case .number(let number):
            switch type {
            case .double: number
            case .float: Float(number)
            case .integer: Int(propertyValue: self)
            case .unsigned: UInt32(propertyValue: self)
            case .boolean: Bool(propertyValue: self)
            default: CGFloat(number)
            }
        case .point: CGPoint(propertyValue: self)
        case .size: CGSize(propertyValue: self)
        case .rect: CGRect(propertyValue: self)
        case .color(let color): color.cgColor
        case .transform, .transformParts: CATransform3D(propertyValue: self)
        case .string(let string): string
        case .path(let path): path
        case .image(let image): image
        case .numbers(let list) where type == .colorMatrix: CAColorMatrix(elements: list.map(Float.init))
        case .numbers(let list): list.map(NSNumber.init(value:))
        case .colors(let list): list.map(\.cgColor)
        case .mesh(let mesh): CAMeshTransform(mesh)
        case .filters(let list): list.map(CAFilter.init)
        case .cells(let list): list.map(CAEmitterCell.init)
        case .behaviors(let list): list.map(CAEmitterBehavior.init)
        case .steps(let list): list
        case .rangeEffects(let list): list
        }
    }

    /// The type of a property that would hold this value.
    package var naturalType: PropertyType {
        switch self {
        case .none: .any
        case .number: .cgFloat
        case .point: .point
        case .size: .size
        case .rect: .rect
        case .color: .color
        case .transform, .transformParts: .transform
        case .string: .string
        case .path: .path
        case .image: .image
        case .numbers: .numbers
        case .colors: .colors
        case .mesh: .mesh
        case .filters: .filters
        case .cells: .cells
        case .behaviors: .behaviors
        case .steps: .steps
        case .rangeEffects: .rangeEffects
        }
    }

    /// The value as users see it, of the same Swift type as `example` where that is possible.
    func any(like example: Any?) -> Any? {
        guard let example = unwrapped(example) else { return any(as: naturalType) }
        if let representable = type(of: example) as? any PropertyRepresentable.Type, !(example is [CGColor]) {
            return representable.init(propertyValue: self) ?? any(as: naturalType)
        }
        if case .number(let number) = self, example is NSNumber { return NSNumber(value: number) }
        return any(as: naturalType)
    }
}
