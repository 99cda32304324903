/// How far any picture may be from any other. Tests take their allowances from here, and nowhere else.
///
/// The members are what a renderer may differ by from the reference renderer, which grants each at the step, and in the
/// pixels, where it applies. Colours run from 0 to 1, and distances are in pixels.
package enum Tolerance {
    /// For each time that a colour is stored in eight bits.
    package static let rounding: Float = 1 / 255
    /// Of a texel: the weights of bilinear filtering have eight bits.
    package static let texelPosition: Float = 1 / 256
    /// Where a pixel's centre is taken to be, and so where a hard or upright edge falls.
    package static let position: Double = 1 / 64
    /// Where an antialiased straight edge or rounded corner falls.
    package static let slantedEdge: Double = 1 / 16
    /// Where the edge of a path falls, whose curves are flattened to 0.2 pixel.
    package static let curvedEdge: Double = 0.2 + slantedEdge
    /// How far from the line where two planes cross either may come first, so that faces that just touch are not cut.
    package static let crossing: Double = 1
    /// For a Gaussian blur, which is worked out on a coarser grid.
    package static let blur: Float = 2.5 / 255
    /// In standard deviations: how far in from its edge a blur that repeats its edges may take them.
    package static let keptEdgeDepth: Double = 0.5
    /// Of a gradient's length, whose colours come from a table.
    package static let gradientPosition: Double = 1 / 2000

    /// Between the compositor with its optimisations on and off, in levels of 255.
    package enum Optimized {
        package static let rounding: Int = 2
        /// Where the picture has an edge, whose coverage may be rounded at another step.
        package static let edge: Int = 8
    }

    /// What OpenGL ES is granted beyond what the CPU is.
    package enum GL {
        /// Levels of 255, anywhere: a GPU rounds its filtering and blending at other steps.
        package static let rounding: Int = 4
        /// At an edge, the coverage may differ by this share of the contrast there.
        package static let coverage: Double = 0.125
        /// The share of pixels that may differ by more, as where an edge without antialiasing runs through a pixel's
        /// centre. Even those must stay within the contrast around them.
        package static let strays: Double = 0.001
    }
}
