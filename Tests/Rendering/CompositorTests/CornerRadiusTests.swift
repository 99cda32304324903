import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

/// A radius over half a side gives what the four corners' circles have in common.
@Suite struct CornerRadiusTests {
    @Test(arguments: [50.0, 60, 80, 120]) func arcsMeetInPoints(radius: Double) throws {
        let picture: Bitmap = try Rig.picture { $0.add(0, 0, 100, 100, .opaqueBlue) { $0.cornerRadius = radius } }
        // Each quarter is a right triangle with the segment of a circle on its longest side.
        let leg: Double = (radius * radius - pow(radius - 50, 2)).squareRoot() - (radius - 50)
        let angle: Double = 2 * asin(leg / 2.0.squareRoot() / radius)
        let quarter: Double = leg * leg / 2 + radius * radius * (angle - sin(angle)) / 2
        #expect(abs(picture.coveredArea - 4 * quarter) < 10)
    }

    @Test(arguments: [171.0, 1e9, .infinity]) func aVastRadiusLeavesNothing(radius: Double) throws {
        let rig: Rig = try Rig(gl: .shared())
        rig.edit {
            rig.root.add(0, 0, 100, 100, .opaqueBlue) {
                $0.cornerRadius = radius
                $0.borderWidth = 3
                $0.masksToBounds = true
                $0.add(0, 0, 100, 100, .opaqueRed)
            }
        }
        #expect(try rig.frame().bitmap.coveredArea == 0)
    }
}
