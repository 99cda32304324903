extension Shader {
    /// The blends that the GPU's blender cannot do, by the formulas of the PDF and W3C compositing specifications.
    static var blending: String {
        """
        \(definitions("BLEND", of: BlendOperation.self))
        float luminosity(vec3 color) { return dot(color, vec3(0.11, 0.59, 0.3)); }
        float least(vec3 color) { return min(color.x, min(color.y, color.z)); }
        float greatest(vec3 color) { return max(color.x, max(color.y, color.z)); }

        vec3 withSaturation(vec3 color, vec3 other) {
            float range = greatest(color) - least(color);
            return range > 0.0 ? (color - least(color)) * (greatest(other) - least(other)) / range : vec3(0.0);
        }

        vec3 withLuminosity(vec3 color, vec3 other) {
            float wanted = luminosity(other), scale = 1.0;
            color += wanted - luminosity(color);
            if (least(color) < 0.0) scale = wanted / (wanted - least(color));
            if (greatest(color) > 1.0) scale = min(scale, (1.0 - wanted) / max(greatest(color) - wanted, 1e-6));
            return wanted + (color - wanted) * clamp(scale, 0.0, 1.0);
        }

        vec3 hardLight(vec3 above, vec3 below) {
            vec3 rest = 2.0 * above - 1.0;
            return mix(2.0 * above * below, rest + below - rest * below, greaterThan(above, vec3(0.5)));
        }

        vec3 softLight(vec3 above, vec3 below) {
            vec3 raised = mix(sqrt(below), ((16.0 * below - 12.0) * below + 4.0) * below, lessThanEqual(below, vec3(0.25)));
            return below + (2.0 * above - 1.0) * mix(below - below * below, raised - below, greaterThan(above, vec3(0.5)));
        }

        vec3 mixed(vec3 above, vec3 below, uint mode) {
            if (mode == BLEND_overlay) return hardLight(below, above);
            if (mode == BLEND_hardLight) return hardLight(above, below);
            if (mode == BLEND_softLight) return softLight(above, below);
            if (mode == BLEND_darken) return min(above, below);
            if (mode == BLEND_lighten) return max(above, below);
            if (mode == BLEND_colorDodge) return min(below / max(1.0 - above, 1e-6), 1.0);
            if (mode == BLEND_colorBurn) return 1.0 - min((1.0 - below) / max(above, 1e-6), 1.0);
            if (mode == BLEND_difference) return abs(above - below);
            if (mode == BLEND_exclusion) return above + below - 2.0 * above * below;
            if (mode == BLEND_linearBurn) return max(above + below - 1.0, 0.0);
            if (mode == BLEND_hue) return withLuminosity(withSaturation(above, below), below);
            if (mode == BLEND_saturation) return withLuminosity(withSaturation(below, above), below);
            if (mode == BLEND_color) return withLuminosity(above, below);
            if (mode == BLEND_luminosity) return withLuminosity(below, above);
            return above * below;
        }

        vec4 blended(vec4 above, vec4 below, uint mode) {
            if (mode == BLEND_clear) return CLEAR;
            if (mode == BLEND_copy) return above;
            if (mode == BLEND_sourceIn) return above * below.a;
            if (mode == BLEND_sourceOut) return above * (1.0 - below.a);
            if (mode == BLEND_destinationIn) return below * above.a;
            if (mode == BLEND_destinationAtop) return above * (1.0 - below.a) + below * above.a;
            if (mode == BLEND_subtract) return max(below - above, 0.0);
            if (mode == BLEND_plusDarker) return max(above + below - max(above.a + below.a - 1.0, 0.0), 0.0);
            vec4 both = vec4(mixed(straight(above), straight(below), mode), 1.0) * above.a * below.a;
            return above * (1.0 - below.a) + below * (1.0 - above.a) + both;
        }
        """
    }
}
