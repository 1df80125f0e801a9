-- Records the local character's motion after a key press, as CSV for `reprise calibrate`.
-- It is written from Roblox's documentation, and has not been run in Studio.
--
-- Put it into a LocalScript under StarterPlayerScripts, press Play, stand still on level ground and
-- press the key. Then copy the table from the Output window into a file.

local KEY = Enum.KeyCode.E -- The key of the move to record.
local SECONDS = 2

local Players = game:GetService("Players")
local RunService = game:GetService("RunService")
local UserInputService = game:GetService("UserInputService")

-- Rows are written as if the root had started at [0, 3, 0] and faced along -Z, as in dash.yaml.
local START = Vector3.new(0, 3, 0)

local function record(root)
	local look = root.CFrame.LookVector
	local origin = CFrame.lookAt(root.Position, root.Position + Vector3.new(look.X, 0, look.Z))
	local rows = { "time,x,y,z,vx,vy,vz" }
	local elapsed = 0
	while elapsed < SECONDS and root.Parent do
		-- The physics has advanced by this much, which a wall clock would not tell as well.
		elapsed += RunService.PostSimulation:Wait()
		local p = origin:PointToObjectSpace(root.Position) + START
		local v = origin:VectorToObjectSpace(root.AssemblyLinearVelocity)
		local format = "%.5f,%.4f,%.4f,%.4f,%.3f,%.3f,%.3f"
		table.insert(rows, string.format(format, elapsed, p.X, p.Y, p.Z, v.X, v.Y, v.Z))
	end
	print("\n" .. table.concat(rows, "\n"))
end

UserInputService.InputBegan:Connect(function(input)
	local character = Players.LocalPlayer.Character
	local root = character and character:FindFirstChild("HumanoidRootPart")
	if root and input.KeyCode == KEY then
		record(root)
	end
end)
