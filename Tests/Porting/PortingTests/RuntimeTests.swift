import AcetateLayers
import Testing

private class Counter: ObjCObject {
    var calls: [String] = []
    var partner: Counter? {
        willSet { willChangeValue(forKey: "partner") }
        didSet { didChangeValue(forKey: "partner") }
    }
    var count: Int = 0 {
        willSet { willChangeValue(forKey: "count") }
        didSet { didChangeValue(forKey: "count") }
    }

    override class var builtInMethods: [ObjCMethod] {
        ObjCMethod.property("count", \Counter.count) + ObjCMethod.property("partner", \Counter.partner) + [
            ObjCMethod("note(_:)") { (counter: Counter, values) in
                counter.calls.append("number \(try values.at(0) as Int)")
            },
            ObjCMethod("note(_:)") { (counter: Counter, values) in
                counter.calls.append("text \(try values.at(0) as String)")
            },
            ObjCMethod("ping()") { (counter: Counter, _) in counter.calls.append("ping") },
        ]
    }

}

@Suite struct RuntimeTests {
    /// The names are those that Apple's documentation gives in both languages.
    @Test(arguments: [
        ("removeFromSuperview()", "removeFromSuperview"),
        ("insertSubview(_:aboveSubview:)", "insertSubview:aboveSubview:"),
        ("willMove(toWindow:)", "willMoveToWindow:"), ("perform(action:)", "performWithAction:"),
    ])
    func aMethodHasItsObjectiveCName(swift: String, objectiveC: String) {
        #expect(NSStringFromSelector(Selector(method: swift)) == objectiveC)
        #expect(Selector(method: swift) == Selector(objectiveC))
    }

    @Test func theTypesOfArgumentsChooseAmongMethods() {
        let counter: Counter = Counter()
        counter.perform(Selector("note:"), with: "a")
        counter.perform(Selector(method: "note"), with: 1)
        #expect(counter.calls == ["text a", "number 1"])
        #expect(!counter.responds(to: "note"))
    }

    @Test func aPathIsFollowedWhenItsMiddleChanges() {
        let root: Counter = Counter()
        let first: Counter = Counter()
        let second: Counter = Counter()
        root.partner = first
        var seen: [[Int?]] = []
        let observation: NSKeyValueObservation = root.observe(
            \.partner?.count, named: "partner.count", options: [.old, .new]
        ) {
            seen.append([$1.oldValue ?? nil, $1.newValue ?? nil])
        }
        first.count = 1
        second.count = 7
        root.partner = second
        first.count = 2
        root.setValue(8, forKeyPath: "partner.count")
        observation.invalidate()
        second.count = 9
        #expect(seen == [[0, 1], [1, 7], [7, 8]])
    }

    @Test func layersPostTheirProperties() {
        let layer: CALayer = CALayer()
        var hidden: [Bool?] = []
        let observation: NSKeyValueObservation = layer.observe(
            \.isHidden, named: "isHidden", options: [.initial, .new]
        ) {
            hidden.append($1.newValue)
        }
        layer.isHidden = true
        withExtendedLifetime(observation) { #expect(hidden == [false, true]) }
    }

    @Test func whatHangsOnAnObjectDiesWithIt() throws {
        let key: UnsafeRawPointer = try #require(UnsafeRawPointer(bitPattern: 8))
        var owner: CALayer? = CALayer()
        weak var value: Counter?
        if let owner, case let made = Counter() {
            objc_setAssociatedObject(owner, key, made, .OBJC_ASSOCIATION_RETAIN)
            value = made
        }
        #expect(value != nil && owner.flatMap { objc_getAssociatedObject($0, key) } as? Counter === value)
        owner = nil
        #expect(value == nil)
    }

    @Test func anObserverIsRemovedByName() {
        let center: NotificationCenter = NotificationCenter()
        let counter: Counter = Counter()
        let names: [Notification.Name] = [.init("kept"), .init("removed")]
        for name in names { center.addObserver(counter, selector: "ping", name: name, object: nil) }
        center.removeObserver(counter, name: names[1], object: nil)
        for name in names { center.post(name: name, object: nil) }
        #expect(counter.calls == ["ping"])
    }

    @Test func aDisplayLinkSendsItsAction() throws {
        let stage: Stage = try Stage(size: CGSize(width: 1, height: 1))
        let counter: Counter = Counter()
        let link: CADisplayLink = CADisplayLink(target: counter, selector: "ping")
        link.add(to: stage)
        stage.advance(to: 0.5)
        link.invalidate()
        #expect(counter.calls.count == 30)
    }
}
