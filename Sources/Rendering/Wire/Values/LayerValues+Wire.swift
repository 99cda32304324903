extension Boxed: Wired where Value: Wired {
    static var blank: Boxed { Boxed() }

    mutating func pass(over wire: Wire) {
        guard wire.passing(isSet) else { return }
        let read: Value = wire.passing(value)
        if wire.isReading { value = read }
    }
}

extension LayerColor: Wired {
    static var blank: LayerColor { .black }

    mutating func pass(over wire: Wire) {
        self = LayerColor(RGBA(wire.passing(rgba.vector)))
    }
}

extension LayerValues: Wired {
    static var blank: LayerValues { LayerValues() }

    mutating func pass(over wire: Wire) {
        wire.pass(&bounds)
        wire.pass(&position)
        wire.pass(&anchorPoint)
        wire.pass(&zPosition)
        wire.pass(&cornerRadius)
        wire.pass(&opacity)
        wire.pass(choice: &flags)
        wire.pass(choice: &kind)
        wire.pass(choice: &gravity)
        wire.pass(&backgroundColor)
        wire.pass(image: &contents)
        wire.pass(&transformBox)
        wire.pass(&detailsBox)
        wire.pass(&specialBox)
    }
}

extension LayerDetails: Wired {
    static var blank: LayerDetails { LayerDetails() }

    mutating func pass(over wire: Wire) {
        wire.pass(&anchorPointZ)
        wire.pass(&sublayerTransformBox)
        wire.pass(&borderWidth)
        wire.pass(&borderColor)
        wire.pass(&maskedCorners)
        wire.pass(&antialiasedEdges)
        wire.pass(&shadowColor)
        wire.pass(&shadowOpacity)
        wire.pass(&shadowOffset)
        wire.pass(&shadowRadius)
        wire.pass(resource: &shadowPath)
        wire.pass(&contentsScale)
        wire.pass(&contentsRect)
        wire.pass(&contentsCenter)
        wire.pass(&contentsMultiplyColor)
        wire.pass(&repeatsContents)
        wire.pass(choice: &minificationFilter)
        wire.pass(choice: &magnificationFilter)
        wire.pass(&minificationFilterBias)
        wire.pass(&rasterizationScale)
        wire.pass(&filters)
        wire.pass(&compositing)
        wire.pass(&mesh)
        wire.pass(&timing)
        wire.pass(&timeMap.numbers)
        wire.pass(&transformSteps)
    }
}

extension Compositing: Wired {
    static var blank: Compositing { .blend(.normal) }

    mutating func pass(over wire: Wire) {
        // Core Graphics' modes count from zero.
        let number: Int32 =
            switch self {
            case .blend(let mode): mode.rawValue
            case .linearBurn: -1
            case .subtract: -2
            }
        switch wire.passing(number) {
        case -1: self = .linearBurn
        case -2: self = .subtract
        case let read:
            guard let mode = CGBlendMode(rawValue: read) else { return wire.fail("no such blend mode") }
            self = .blend(mode)
        }
    }
}

extension FilterValues: Wired {
    static var blank: FilterValues { FilterValues(type: "", name: "") }

    mutating func pass(over wire: Wire) {
        wire.pass(&type)
        wire.pass(&name)
        wire.pass(&isEnabled)
        wire.pass(&inputs)
    }
}

extension SpecialValues: Wired {
    static var blank: SpecialValues { .defaultValue }

    mutating func pass(over wire: Wire) {
        wire.pass(&shapeBox)
        wire.pass(&gradientBox)
        wire.pass(&replicatorBox)
        wire.pass(&emitterBox)
        wire.pass(&shapeGradientBox)
        wire.pass(&pathSteps)
        wire.pass(&rangeEffects)
    }
}

extension ShapeValues: Wired {
    static var blank: ShapeValues { .defaultValue }

    mutating func pass(over wire: Wire) {
        wire.pass(resource: &path)
        wire.pass(&fillColor)
        wire.pass(choice: &fillRule)
        wire.pass(&strokeColor)
        wire.pass(&strokeStart)
        wire.pass(&strokeEnd)
        wire.pass(&lineWidth)
        wire.pass(&miterLimit)
        wire.pass(choice: &lineCap)
        wire.pass(choice: &lineJoin)
        wire.pass(&lineDashPhase)
        wire.pass(&lineDashPattern)
    }
}

extension ShapeGradient: Wired {
    static var blank: ShapeGradient { .defaultValue }

    mutating func pass(over wire: Wire) {
        wire.pass(choice: &form)
        wire.pass(&start)
        wire.pass(&end)
        wire.pass(&focus)
        wire.pass(&angle)
        wire.pass(&colorStops)
        wire.pass(&opacityStops)
    }
}

extension GradientValues: Wired {
    static var blank: GradientValues { .defaultValue }

    mutating func pass(over wire: Wire) {
        wire.pass(choice: &form)
        wire.pass(&colors)
        wire.pass(&locations)
        wire.pass(&startPoint)
        wire.pass(&endPoint)
    }
}

extension ReplicatorValues: Wired {
    static var blank: ReplicatorValues { .defaultValue }

    mutating func pass(over wire: Wire) {
        wire.pass(&instanceCount)
        wire.pass(&instanceDelay)
        wire.pass(&instanceTransform)
        wire.pass(&instanceColor)
        wire.pass(&instanceColorOffset)
    }
}
