extension EmitterValues: Wired {
    static var blank: EmitterValues { EmitterValues() }

    mutating func pass(over wire: Wire) {
        wire.pass(&cells)
        wire.pass(&behaviors)
        wire.pass(&birthRate)
        wire.pass(&lifetime)
        wire.pass(&velocity)
        wire.pass(&scale)
        wire.pass(&spin)
        wire.pass(&spinBias)
        wire.pass(&position)
        wire.pass(&zPosition)
        wire.pass(&size)
        wire.pass(&depth)
        wire.pass(choice: &shape)
        wire.pass(choice: &mode)
        wire.pass(choice: &renderMode)
        wire.pass(&seed)
        wire.pass(&isWarm)
    }
}

extension EmitterCellValues: Wired {
    static var blank: EmitterCellValues { EmitterCellValues() }

    mutating func pass(over wire: Wire) {
        wire.pass(&name)
        wire.pass(&isEnabled)
        wire.pass(&cells)
        wire.pass(&behaviors)
        wire.pass(&timing)
        wire.pass(&birthRate)
        wire.pass(&lifetime)
        wire.pass(&lifetimeRange)
        wire.pass(&emissionLatitude)
        wire.pass(&emissionLongitude)
        wire.pass(&emissionRange)
        wire.pass(&velocity)
        wire.pass(&velocityRange)
        wire.pass(&acceleration)
        wire.pass(&scale)
        wire.pass(&scaleRange)
        wire.pass(&scaleSpeed)
        wire.pass(&spin)
        wire.pass(&spinRange)
        wire.pass(&color)
        wire.pass(&colorRange)
        wire.pass(&colorSpeed)
        wire.pass(image: &contents)
        wire.pass(&contentsRect)
        wire.pass(&contentsScale)
        wire.pass(choice: &minificationFilter)
        wire.pass(choice: &magnificationFilter)
        wire.pass(&minificationFilterBias)
        wire.pass(&particleType)
        wire.pass(&rotation)
        wire.pass(&rotationRange)
        wire.pass(&orientationLatitude)
        wire.pass(&orientationLongitude)
        wire.pass(&orientationRange)
        wire.pass(&mass)
        wire.pass(&massRange)
        wire.pass(&contentsFrameMode)
        wire.pass(&contentsFrameCount)
        wire.pass(&contentsFramesPerRow)
        wire.pass(&contentsFramesPerSecond)
    }
}

extension EmitterBehaviorValues: Wired {
    static var blank: EmitterBehaviorValues { EmitterBehaviorValues(type: "") }

    mutating func pass(over wire: Wire) {
        wire.pass(&type)
        wire.pass(&name)
        wire.pass(&isEnabled)
        wire.pass(&inputs)
    }
}
