/// An entry of a list that key paths reach by name, as in `emitterCells.spark.birthRate`.
package protocol NamedElement: PropertyListElement, Sendable {
    static var properties: PropertyTable<Self> { get }
    var elementName: String? { get }
}

extension EmitterCellValues: NamedElement {
    package var elementName: String? { name }

    package static let properties: PropertyTable<EmitterCellValues> = {
        let ranges: [Property<Self>] = Property.channels({ "\($0)Range" }, { $0.colorRange }, { $0.colorRange = $1 })
        let speeds: [Property<Self>] = Property.channels({ "\($0)Speed" }, { $0.colorSpeed }, { $0.colorSpeed = $1 })
        let timing: [Property<Self>] = Property.timing({ $0.timing }, { $0.timing = $1 })
        return PropertyTable([rows, ranges, speeds, timing].flatMap { $0 }, aliases: ["isEnabled": "enabled"])
    }()

    private static let rows: [Property<EmitterCellValues>] = [
        .plain("name", { $0.name }, { $0.name = $1 }),
        .plain("enabled", { $0.isEnabled }, { $0.isEnabled = $1 }),
        .plain("emitterCells", { $0.cells }, { $0.cells = $1 }),
        .plain("emitterBehaviors", { $0.behaviors }, { $0.behaviors = $1 }),
        .plain("birthRate", { $0.birthRate }, { $0.birthRate = $1 }),
        .plain("lifetime", { $0.lifetime }, { $0.lifetime = $1 }),
        .plain("lifetimeRange", { $0.lifetimeRange }, { $0.lifetimeRange = $1 }),
        .plain("emissionLatitude", { $0.emissionLatitude }, { $0.emissionLatitude = $1 }),
        .plain("emissionLongitude", { $0.emissionLongitude }, { $0.emissionLongitude = $1 }),
        .plain("emissionRange", { $0.emissionRange }, { $0.emissionRange = $1 }),
        .plain("velocity", { $0.velocity }, { $0.velocity = $1 }),
        .plain("velocityRange", { $0.velocityRange }, { $0.velocityRange = $1 }),
        .plain("xAcceleration", { $0.acceleration.x }, { $0.acceleration.x = $1 }),
        .plain("yAcceleration", { $0.acceleration.y }, { $0.acceleration.y = $1 }),
        .plain("zAcceleration", { $0.acceleration.z }, { $0.acceleration.z = $1 }),
        .plain("scale", { $0.scale }, { $0.scale = $1 }),
        .plain("scaleRange", { $0.scaleRange }, { $0.scaleRange = $1 }),
        .plain("scaleSpeed", { $0.scaleSpeed }, { $0.scaleSpeed = $1 }),
        .plain("spin", { $0.spin }, { $0.spin = $1 }),
        .plain("spinRange", { $0.spinRange }, { $0.spinRange = $1 }),
        .plain("color", { $0.color }, { $0.color = $1 }),
        .image("contents", { $0.contents }, { $0.contents = $1 }),
        .plain("contentsRect", { $0.contentsRect }, { $0.contentsRect = $1 }),
        .plain("contentsScale", { $0.contentsScale }, { $0.contentsScale = $1 }),
        .plain("minificationFilter", { $0.minificationFilter }, { $0.minificationFilter = $1 }),
        .plain("magnificationFilter", { $0.magnificationFilter }, { $0.magnificationFilter = $1 }),
        .plain("minificationFilterBias", { $0.minificationFilterBias }, { $0.minificationFilterBias = $1 }),
        .plain("particleType", { $0.particleType }, { $0.particleType = $1 }),
        .plain("rotation", { $0.rotation }, { $0.rotation = $1 }),
        .plain("rotationRange", { $0.rotationRange }, { $0.rotationRange = $1 }),
        .plain("orientationLatitude", { $0.orientationLatitude }, { $0.orientationLatitude = $1 }),
        .plain("orientationLongitude", { $0.orientationLongitude }, { $0.orientationLongitude = $1 }),
        .plain("orientationRange", { $0.orientationRange }, { $0.orientationRange = $1 }),
        .plain("mass", { $0.mass }, { $0.mass = $1 }),
        .plain("massRange", { $0.massRange }, { $0.massRange = $1 }),
        .plain("contentsFrameMode", { $0.contentsFrameMode }, { $0.contentsFrameMode = $1 }),
        .plain("contentsFrameCount", { $0.contentsFrameCount }, { $0.contentsFrameCount = $1 }),
        .plain("contentsFramesPerRow", { $0.contentsFramesPerRow }, { $0.contentsFramesPerRow = $1 }),
        .plain("contentsFramesPerSecond", { $0.contentsFramesPerSecond }, { $0.contentsFramesPerSecond = $1 }),
    ]
}

extension FilterValues: NamedElement {
    package var elementName: String? { name }

    package static let properties: PropertyTable<FilterValues> = {
        let inputs: KeyValuePairs<String, PropertyType> = [
            "inputRadius": .cgFloat, "inputAmount": .cgFloat, "inputBias": .cgFloat, "inputAngle": .cgFloat,
            "inputIntensity": .cgFloat, "inputEV": .cgFloat, "inputSaturation": .cgFloat, "inputBrightness": .cgFloat,
            "inputContrast": .cgFloat, "inputColor": .color, "inputColorMatrix": .colorMatrix, "inputQuality": .string,
            "inputHardEdges": .boolean, "inputNormalizeEdges": .boolean, "inputColor0": .color,
            "inputColor1": .color,
        ]
        var rows: [Property<Self>] = [
            .plain("name", { $0.name }, { $0.name = $1 }),
            .plain("enabled", { $0.isEnabled }, { $0.isEnabled = $1 }),
        ]
        for (key, type) in inputs {
            rows.append(
                Property(name: key, type: type, get: { $0.input(key) }, set: { $0.inputs[key] = $1.unlessNone }))
        }
        return PropertyTable(rows, aliases: ["isEnabled": "enabled"])
    }()
}

extension EmitterBehaviorValues: NamedElement {
    package var elementName: String? { name }

    package static let properties: PropertyTable<EmitterBehaviorValues> = {
        let inputs: KeyValuePairs<String, PropertyType> = [
            "force": .numbers, "frequency": .cgFloat, "drag": .cgFloat, "attractorType": .string, "stiffness": .cgFloat,
            "radius": .cgFloat, "falloff": .cgFloat, "position": .point, "zPosition": .cgFloat,
            "orientationLatitude": .cgFloat, "orientationLongitude": .cgFloat, "colors": .colors, "keyPath": .string,
            "values": .numbers, "locations": .numbers, "rotation": .cgFloat, "preservesDepth": .boolean,
        ]
        var rows: [Property<Self>] = [
            .plain("name", { $0.name }, { $0.name = $1 }),
            .plain("enabled", { $0.isEnabled }, { $0.isEnabled = $1 }),
        ]
        for (key, type) in inputs {
            rows.append(
                Property(
                    name: key, type: type, get: { $0.inputs[key] ?? PropertyValue.none },
                    set: { $0.inputs[key] = $1.unlessNone }))
        }
        return PropertyTable(rows, aliases: ["isEnabled": "enabled"])
    }()
}

extension PropertyValue {
    fileprivate var unlessNone: PropertyValue? { isNone ? nil : self }
}
