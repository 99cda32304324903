import Acetate
import Testing

struct StateTests {
    private static func set(_ keyPath: String, _ value: Double) -> String {
        #"<LKStateSetValue targetId="1" keyPath="\#(keyPath)"><value type="real" value="\#(value)"/></LKStateSetValue>"#
    }

    private static func transition(_ from: String, _ to: String, _ keyPath: String, seconds: Double, delay: Double = 0)
        -> String
    {
        """
        <LKStateTransition fromState="\(from)" toState="\(to)"><elements><LKStateTransitionElement targetId="1" key="\(keyPath)">
        <animation type="CABasicAnimation" keyPath="\(keyPath)" duration="\(seconds)" beginTime="\(delay)" fillMode="backwards"/>
        </LKStateTransitionElement></elements></LKStateTransition>
        """
    }

    static let lamp: String = caml(
        """
        <sublayers><CALayer id="1" name="lamp" bounds="0 0 2 2"><sublayers><CALayer id="2" name="shade"/></sublayers></CALayer></sublayers>
        <states>
          <LKState name="Lock LandscapeLeft Light"><elements>\(set("position.x", -1))</elements></LKState>
          <LKState name="Lock PortraitUp Dark"><elements>\(set("position.x", -2))</elements></LKState>
          <LKState name="Lock PortraitUp Light"><elements>\(set("position.x", 10))</elements></LKState>
          <LKState name="on"><elements>\(set("position.x", 110))\(set("opacity", 0.5))</elements></LKState>
          <LKState name="turned" basedOn="on"><elements>\(set("transform.rotation.z", 2 * .pi))
            <LKStateRemoveElement targetId="1" keyPath="sublayers" objectId="2"/>
            <LKStateAddAnimation targetId="1" key="pulse"><animation type="CABasicAnimation" keyPath="zPosition" duration="9"/></LKStateAddAnimation>
          </elements></LKState>
        </states>
        <stateTransitions>
          \(transition("on", "*", "position.x", seconds: 1))\(transition("*", "on", "position.x", seconds: 2, delay: 0.5))
          \(transition("*", "turned", "transform.rotation.z", seconds: 4))
        </stateTransitions>
        """)

    private let document: Document
    private let stage: Stage
    private let lamp: CALayer

    init() throws {
        document = try Document(Self.lamp)
        stage = try document.makeStage()
        lamp = try document["lamp"]
    }

    private func shown(at time: Double) throws -> CALayer {
        stage.advance(to: time)
        return try #require(stage.perform { lamp.presentation() })
    }

    @Test func aWallpaperStartsLockedAndShortNamesFindLongOnes() throws {
        #expect(document.warnings.isEmpty && document.state == "Lock PortraitUp Light" && lamp.position.x == 10)
        try document.setState("locked dark")
        #expect(lamp.position.x == -2)
        #expect(
            failure { try document.setState("Sleep") }.contains("no state 'Sleep'; it has 'Lock LandscapeLeft Light', ")
        )
    }

    @Test func leavingAStateUndoesIt() throws {
        try document.setState("turned", animated: false)
        #expect(lamp.position.x == 110 && lamp.sublayers == nil && lamp.animationKeys() == ["pulse"])
        try document.setState(nil, animated: false)
        #expect(lamp.position.x == 0 && lamp.opacity == 1 && lamp.sublayers?.count == 1 && lamp.animationKeys() == nil)
        #expect(CATransform3DIsIdentity(lamp.transform))
    }

    @Test func aScheduledChangeRunsItsTransitionOnTime() throws {
        try document.setState("on", at: 1)
        #expect(try shown(at: 0.9).opacity == 1)
        #expect(try shown(at: 1.4).opacity == 0.5 && shown(at: 1.4).position.x == 10)
        #expect(try abs(shown(at: 2).position.x - 35) < 1e-6 && shown(at: 4).position.x == 110)
    }

    @Test func anInterruptedTransitionTurnsBackFromWhereItIs() throws {
        try document.setState("on", at: 0)
        try document.setState("Locked", at: 1.5)
        #expect(try abs(shown(at: 2).position.x - 35) < 1e-6)
    }

    @Test func aWholeTurnIsNotLost() throws {
        try document.setState("turned")
        #expect(try abs(shown(at: 1).transform.m12 - 1) < 1e-6)
    }

    @Test func aParameterizedWallpaperGetsStatesFromItsStyle() throws {
        let document: Document = try Document(
            caml(
                """
                <style><wallpaperPropertyGroups type="NSArray"><NSDictionary>
                  <layerName type="string" value="sun"/><keyPath type="string" value="position.y"/>
                  <v_lock type="integer" value="1"/><v_home type="real" value="2"/><v_sleep type="integer" value="3"/>
                </NSDictionary></wallpaperPropertyGroups></style><sublayers><CALayer name="sun"/></sublayers>
                """))
        #expect(try document.stateNames == ["Locked", "Unlock", "Sleep"] && document["sun"].position.y == 1)
        try document.setState("Sleep")
        #expect(try document["sun"].position.y == 3)
    }
}
