# Where Sword Masters keeps each rule, in Classes/Abilities and in Client_Modules/ReplicatedSettings.
# A rule's value is the number there times `factor`. Reprise uses these keys unless it is given others.
abilities:
  dash:
    cooldown: Abilities.Dash.Cooldown
    price: Abilities.Dash.Price
    distance: Abilities.Dash.MoveStuds
    responsiveness: Abilities.Dash.MoveSpeed
  gods_dash:
    cooldown: Abilities.God's Dash.Cooldown
    price: Abilities.God's Dash.Price
    distance: Abilities.God's Dash.MoveStuds
    responsiveness: Abilities.God's Dash.MoveSpeed
  superjump:
    cooldown: Abilities.Superjump.Cooldown
    price: Abilities.Superjump.Price
    max_charge: Abilities.Superjump.MaxChargeTime
  stomp:
    cooldown: Abilities.Stomp.Cooldown
    price: Abilities.Stomp.Price
    damage: Abilities.Stomp.Damage
    area: Abilities.Stomp.DamageAreaRadius  # A cube's edge, despite its name.
  burger:
    cooldown: Abilities.Burger.Cooldown
    price: Abilities.Burger.Price
    heal: Abilities.Burger.HealAmount
  fireball:
    cooldown: Abilities.Fireball.Cooldown
    price: Abilities.Fireball.Price
    max_aim_time: Abilities.Fireball.MaxChargeTime
    range: Abilities.Fireball.MaxRadius
    damage: Abilities.Fireball.Damage
    blast_radius: {key: Abilities.Fireball.DamageAreaRadius, factor: 0.5}  # A diameter.
  laser_beam:
    cooldown: Abilities.Laser beam.Cooldown
    price: Abilities.Laser beam.Price
    range: Abilities.Laser beam.MaxDistance
    duration: Abilities.Laser beam.Duration
    damage_per_second: {key: Abilities.Laser beam.Damage, factor: 60}  # Per frame.
