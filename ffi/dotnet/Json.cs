// .NET has System.Text.Json built in. The build for .NET Standard, which Unity takes, does without.
#if NET
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Hexad;

/// <summary>Serialises a record in hexad's own JSON format. It is used without being asked for.</summary>
public sealed class GameRecordConverter : JsonConverter<GameRecord>
{
    /// <inheritdoc/>
    public override GameRecord Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
    {
        using var json = JsonDocument.ParseValue(ref reader);
        try
        {
            return GameRecord.Parse(json.RootElement.GetRawText());
        }
        catch (HexadException refusal)
        {
            throw new JsonException(refusal.Message, refusal);
        }
    }

    /// <inheritdoc/>
    public override void Write(Utf8JsonWriter writer, GameRecord value, JsonSerializerOptions options)
    {
        // The writer then escapes what people wrote, as its options say.
        using var json = JsonDocument.Parse(value.ToString(Format.Json));
        json.WriteTo(writer);
    }
}

/// <summary>Serialises a game as a record without notes. It is used without being asked for.</summary>
public sealed class GameConverter : JsonConverter<Game>
{
    private readonly GameRecordConverter _records = new();

    /// <inheritdoc/>
    public override Game Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
        _records.Read(ref reader, typeof(GameRecord), options).Game;

    /// <inheritdoc/>
    public override void Write(Utf8JsonWriter writer, Game value, JsonSerializerOptions options) =>
        _records.Write(writer, new GameRecord(value), options);
}
#endif
