//! `headon explain`.

use super::says;
use crate::{LOOPS, SPARED, output, refused};

#[test]
fn particles_get_the_working_and_what_comes_first() {
    let text = output("explain 0 1 cases/rules/particles-second-root.txt", "");
    says(&text, &["-2t² + 14t - 20 = 0", "is 36 = 6²", "t = 2 or t = 5"]);
    says(&text, &["z agrees at every tick", "they collide there"]);
    let text = output("explain 1 2", SPARED);
    says(&text, &["do not collide", "In part 2, particle 1 is removed at tick 2"]);
}

#[test]
fn part_1_gets_both_distances_and_the_overtaking_tick() {
    let swarm = "p=<0,0,0>, v=<3,0,0>, a=<0,0,0>\np=<0,100,0>, v=<0,1,0>, a=<0,0,0>\n";
    let text = output("explain 0 1", swarm);
    says(&text, &["Particle 1 is closer to the origin than particle 0 from tick 51 on"]);
    says(&text, &["velocity decides", "50 150 150 51 153 151", "particle 1 stays closest"]);
    let twins = "p=<1,0,0>, v=<1,0,0>, a=<0,0,0>\np=<0,1,0>, v=<0,1,0>, a=<0,0,0>\n";
    says(&output("explain 0 1", twins), &["stay exactly as close"]);
}

#[test]
fn carts_get_the_kind_of_crash_the_order_and_a_picture() {
    let text = output("explain 0 1", "->>--\n");
    says(&text, &["in tick 1: cart 0 hits cart 1 from behind at 2,0, before cart 1 has moved"]);
    says(&text, &["Cart 0 is further left, so it moves first", "y=0 ->>-- --X--"]);
    let text = output("explain 0 1", "/>-<\\\n|   |\n\\---/\n");
    says(&text, &["cart 1 hits cart 0 head on at 2,0, after cart 0 has moved", r"/-><\ /-X-\"]);
    assert!(!text.contains("lap"), "{text}");
}

#[test]
fn laps_are_told_where_they_decide_it() {
    says(&output("explain 2 1", LOOPS), &["in tick 387", "at 6,5", "tick 387 is the first"]);
    says(&output("explain 0 1", LOOPS), &["never meet", "no tick suits both"]);
}

#[test]
fn a_pair_is_two_words_or_one() {
    let text = output("explain 1 2", SPARED);
    assert_eq!(output("explain 1,2", SPARED), text);
    assert_eq!(output("explain 1,2 cases/rules/particles-spared-then-hit.txt", ""), text);
    refused("explain 0,1,2", SPARED, &["not a pair", "2,8"]);
    refused("explain 0", SPARED, &["not a pair"]);
    refused("explain 0 4", SPARED, &["no particle 4", "there are 4"]);
    refused("explain 1 1", SPARED, &["itself"]);
}
