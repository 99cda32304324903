extension Shader {
    /// How much of a pixel each `Instance.Shape` covers. Each edge counts as straight within one pixel.
    static var coverage: String {
        """
        // The exact area of a pixel in which a linear function is positive, from its value at the centre and its slopes.
        vec4 areas(vec4 value, vec4 dx, vec4 dy) {
            vec4 steep = max(max(abs(dx), abs(dy)), 1e-30);
            vec4 flatter = min(abs(dx), abs(dy)) / steep, away = abs(value) / steep;
            vec4 tip = max(0.5 + 0.5 * flatter - away, 0.0);
            vec4 beyond = mix(tip * tip / max(2.0 * flatter, 1e-6), 0.5 - away, greaterThan(tip, flatter));
            return mix(beyond, 1.0 - beyond, greaterThan(value, CLEAR));
        }

        vec4 sides(vec4 edges, vec3 place) { return vec4(place.xy - edges.xy * place.z, edges.zw * place.z - place.xy); }

        float quadCoverage(vec4 edges, vec3 place) {
            vec4 dx = sides(edges, shapeX.xyz), dy = sides(edges, shapeY.xyz);
            vec4 inside = areas(sides(edges, place), dx, dy);
            vec2 between = max(inside.xy + inside.zw - 1.0, 0.0);
            // The product holds for square corners. Each other one adds or takes the wedge by which it is out of square.
            vec4 slope = max(sqrt(dx * dx + dy * dy), 1e-18), cut = inside * (1.0 - inside);
            vec4 cosines = clamp((dx * dx.yzwx + dy * dy.yzwx) / (slope * slope.yzwx), -1.0, 1.0);
            float share = between.x * between.y + dot(asin(cosines), cut * cut.yzwx) * \(8 / Double.pi);
            share = min(max(share, max(between.x + between.y - 1.0, 0.0)), min(between.x, between.y));
            return place.z > 0.0 ? share : 0.0;
        }

        #if EVERYTHING
        \(continuousCorner)

        float roundedCoverage(vec4 edges, float radius, float reach, uint corners, vec3 place) {
            float share = quadCoverage(edges, place);
            if (corners == 0u || share == 0.0) return share;
            vec2 at = place.xy / place.z;
            vec2 dx = (shapeX.xy - at * shapeX.z) / place.z, dy = (shapeY.xy - at * shapeY.z) / place.z;
            // The nearest rounded corner, and the point as its distances from that corner's two sides.
            vec2 from = vec2(1e30), sense = vec2(1.0);
            for (uint corner = 0u; corner < 4u; corner++) {
                bvec2 isFar = bvec2(corner & 1u, corner & 2u);
                vec2 offset = mix(at - edges.xy, edges.zw - at, isFar);
                if ((corners >> corner & 1u) != 0u && max(offset.x, offset.y) < reach && offset.x + offset.y < from.x + from.y) {
                    from = offset;
                    sense = mix(vec2(1.0), vec2(-1.0), isFar);
                }
            }
            if (from.x >= reach) return share;
            // The distance inside the curve, and the direction in which it grows.
            vec3 curve = vec3(radius - length(radius - from), normalize(radius - from));
            if ((corners & \(Instance.continuous)u) != 0u) curve = continuousCorner(from / radius, reach / radius) * vec3(radius, 1.0, 1.0);
            vec2 normal = curve.yz * sense;
            return min(share, areas(vec4(curve.x), vec4(dot(normal, dx)), vec4(dot(normal, dy))).x);
        }
        #endif

        float coverageAt(vec2 pixel) {
            if (kinds.z == SHAPE_pixelBox) {
                vec2 overlap = clamp(min(pixel + 0.5, box.zw) - max(pixel - 0.5, box.xy), 0.0, 1.0);
                return overlap.x * overlap.y;
            }
        #if IMAGES
            if (kinds.z == SHAPE_mask) return texelFetch(masks, ivec2(pixel + box.xy), 0).r;
            if (kinds.z == SHAPE_halfPlanes) {
                // A centre that lies on an edge belongs to the figure to its right, or else beneath it.
                vec4 inside = shapeX * pixel.x + shapeY * pixel.y + shapeZ + (shapeX + shapeY * 0.01) * 1e-4;
                return all(greaterThan(inside, CLEAR)) ? 1.0 : 0.0;
            }
            vec3 place = shapeX.xyz * pixel.x + shapeY.xyz * pixel.y + shapeZ.xyz;
            if (kinds.z == SHAPE_quad) return quadCoverage(vec4(0.0, 0.0, box.xy), place);
        #endif
        #if EVERYTHING
            if (kinds.z == SHAPE_rounded) {
                float share = roundedCoverage(vec4(0.0, 0.0, box.xy), box.z, box.w, flags.y, place);
                if (hole.z > hole.x) share -= roundedCoverage(hole, shapeX.w, shapeY.w, flags.z, place);
                return max(share, 0.0);
            }
        #endif
            return 1.0;
        }
        """
    }

    /// For a corner of radius 1. The curve is symmetric, and x − y falls steadily along it, so Newton's method finds
    /// the point on it that lies diagonally from the pixel.
    private static var continuousCorner: String {
        let tight: [Point] = RoundedBox.halfContinuousCorner(reach: 1)
        let full: [Point] = RoundedBox.halfContinuousCorner(reach: 2)
        // The points are linear in the reach.
        let points: [String] = zip(tight, full).map {
            "mix(vec2(\($0.x), \($0.y)), vec2(\($1.x), \($1.y)), reach - 1.0)"
        }
        return """
            vec3 continuousCorner(vec2 from, float reach) {
                vec2 at = from.x > from.y ? from : from.yx;
                vec2 a = \(points[0]), b = \(points[1]), c = \(points[2]), d = \(points[3]);
                float wanted = at.x - at.y;
                if (wanted < d.x - d.y) { a = d; b = \(points[4]); c = b.yx; d = a.yx; }
                float t = (wanted - a.x + a.y) / (d.x - d.y - a.x + a.y);
                vec2 point, tangent;
                for (int turn = 0; turn < 3; turn++) {
                    t = clamp(t, 0.0, 1.0);
                    vec2 early = mix(mix(a, b, t), mix(b, c, t), t), late = mix(mix(b, c, t), mix(c, d, t), t);
                    point = mix(early, late, t);
                    tangent = 3.0 * (late - early);
                    t -= (point.x - point.y - wanted) / (tangent.x - tangent.y);
                }
                vec2 normal = normalize(vec2(tangent.y, -tangent.x));
                return vec3(dot(at - point, normal), from.x > from.y ? normal : normal.yx);
            }
            """
    }
}
