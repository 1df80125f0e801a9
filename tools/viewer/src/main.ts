import type { Replay } from "./data/replay";
import type { Report } from "./data/report";
import { replayPage } from "./replay/page";
import { reportPage } from "./report/page";
import "./style/theme.css";
import "./style/controls.css";
import "./style/stage.css";
import "./style/report.css";
import "./style/replay.css";

const data = JSON.parse(document.getElementById("data")?.textContent ?? "") as Report | Replay;
document.body.append(data.kind === "report" ? reportPage(data) : replayPage(data));
