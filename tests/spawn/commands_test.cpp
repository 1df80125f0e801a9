// The commands map, raycast and spawns, as a user runs them.
#include <nlohmann/json.hpp>

#include "tests/spawn/arenas.hpp"

namespace reprise::test {
namespace {

using Json = nlohmann::json;

const std::string wide_map = R"(parts:
  - {name: Base, size: [221.4, 2, 196.2], position: [0, -1, 0]}
  - {name: "=Fog, thick", size: [4, 2, 4], position: [0, 5, 0], can_collide: false}
  - {name: Deco/Ball, shape: ball, size: [4, 4, 4], position: [9, 2, 9]})";

Json json_from(const Sandbox& sandbox, std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  const Finished finished = sandbox.reprise(arguments);
  REQUIRE_MESSAGE(finished.status == 0, finished.err);
  return Json::parse(finished.out);
}

}  // namespace

TEST_CASE("map counts what it loaded, and never writes over the map") {
  const Sandbox sandbox;
  sandbox.write("wide map.yaml", wide_map);
  const Json all = json_from(sandbox, {"map", "wide map.yaml"});
  CHECK(all["parts"] == 3);
  CHECK(all["collidable"] == 2);
  CHECK(all["shapes"]["ball"] == 1);
  CHECK(all["bounds"]["max"] == Json({110.7, 6, 98.1}));
  CHECK(all["base"]["part"] == "Base");
  CHECK(json_from(sandbox, {"map", "wide map.yaml", "--exclude", "Deco"})["parts"] == 2);
  CHECK(json_from(sandbox, {"map", "wide map.yaml", "--list", "b*"})[1]["name"] == "Deco/Ball");

  const Finished unknown = sandbox.reprise({"map", "wide map.yaml", "--kills", "Bal"});
  CHECK(unknown.status == 2);
  CHECK(unknown.err == saying("--kills Bal: no part of the map matches \"Bal\"; did you mean"));
  CHECK(sandbox.reprise({"map", "wide map.yaml", "--write", "./wide map.yaml"}).status == 2);
  CHECK(sandbox.read("wide map.yaml") == wide_map);
}

TEST_CASE("raycast reads rays as spreadsheets save them") {
  const Sandbox sandbox;
  sandbox.write("m.yaml", wide_map);
  for (const char* rays :
       {"ox,oy,oz,dx,dy,dz\n0,10.5,0,0,-16,0\n0,10,0,0,1,0\n",
        "\xef\xbb\xbfMy "
        "rays\r\n\r\nnote;DX;DY;DZ;OX;OY;OZ\r\na;0;-16;0;0;10,5;0\r\n;;;;;;\r\nb;0;1;0;0;10;0"}) {
    sandbox.write("rays.csv", rays);
    CHECK(sandbox.reprise({"raycast", "m.yaml", "--rays", "rays.csv"}).out ==
          "hit,x,y,z,nx,ny,nz,distance,part\n1,0,6,0,0,1,0,4.5,\"'=Fog, thick\"\n0,,,,,,,,\n");
  }
  const Json solid =
      json_from(sandbox, {"raycast", "m.yaml", "--rays", "rays.csv", "--collidable"});
  CHECK(solid["rays"][0]["distance"] == 10.5);

  sandbox.write("rays.csv", "ox,oy,oz,dx,dy,dz\n0,0,0,0,0,0\n0,ten,0,0,1,0\n");
  const Finished bad = sandbox.reprise({"raycast", "m.yaml", "--rays", "rays.csv"});
  CHECK((bad.status == 2 && bad.out.empty()));
  CHECK(bad.err == saying("rays.csv:3:3: "));
}

TEST_CASE("spawns audits one count or a range") {
  const Sandbox sandbox;
  sandbox.write("m.yaml", wide_map);
  const Json eight =
      json_from(sandbox, {"spawns", "m.yaml", "--players", "8", "--set", "spawn.layout=original"});
  CHECK(eight["spawns"][5]["hit"].is_null());
  CHECK(eight["spawns"][5]["problems"] == Json::array({"miss"}));  // Its heels catch the edge.
  CHECK(eight["spawns"][0]["part"] == "Base");
  CHECK(eight["spawns"][0]["position"][0].get<double>() == near(-88.56, 1e-9));
  CHECK(json_from(sandbox, {"spawns", "m.yaml", "--players", "2:16"})["counts"].size() == 15);

  CHECK(sandbox.reprise({"spawns", "m.yaml", "--strict", "--html", "page.html"}).status == 0);
  CHECK(sandbox.read("page.html").starts_with("<!"));
  CHECK(sandbox.reprise({"spawns", "m.yaml", "--strict", "--layout", "original"}).status == 1);
  CHECK(sandbox.reprise({"spawns", "m.yaml", "--players", "8:2"}).status == 2);
  CHECK(sandbox.reprise({"spawns", "m.yaml", "--pads", "Ball"}).err ==
        saying("1 spawn pad; try --layout pads"));
}

TEST_CASE("under the original layout three of twelve fall off a wide base") {
  const Sandbox sandbox;
  sandbox.write("m.yaml", wide_map);
  sandbox.write("s.yaml", "map: m.yaml\nduration: 4\nplayers: [{name: p, count: 12}]");
  for (const std::string layout : {"original", "ring"}) {
    const Json run = json_from(sandbox, {"run", "s.yaml", "--set", "spawn.layout=" + layout});
    std::string fallen;
    for (const Json& event : run["events"]) {
      if (event["type"] == "death") fallen += event["player"].get<std::string>() + ' ';
    }
    CHECK(fallen == (layout == "ring" ? "" : "p8 p10 p12 "));
  }
}

}  // namespace reprise::test
